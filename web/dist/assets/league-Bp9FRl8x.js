import{$t as e,An as t,At as n,B as r,Dt as i,Et as a,Fn as o,Ft as s,G as c,H as l,J as u,Jt as d,K as f,L as p,Nn as m,Ot as h,Pn as g,R as _,Rt as v,S as y,Sn as b,Tn as x,Tt as S,V as C,Vt as w,W as T,Wt as E,Yt as D,_n as ee,an as te,cn as ne,ct as O,dt as k,en as A,f as re,fn as ie,i as ae,jt as j,kt as M,ln as N,lt as P,mn as oe,nn as F,on as I,pn as se,q as L,rn as R,st as z,tn as ce,un as B,ut as V,yn as H,z as le}from"./index-CHfj0Lru.js";var ue=4e3;function de(e,n){let r=t=>B(`internal/${e}`,{body:{link:n},signal:t}),i=I(r,n),[a,o]=m({}),s=t(0),c=async e=>{let t=++s.current,n=await e;t===s.current&&o({page:n})},l=()=>c(r()).catch(e=>o(({page:t})=>({page:t,failure:ne.from(e)}))),u=t(0);g(()=>{a.page&&l();let e=()=>document.hidden||u.current>0||l(),t=setInterval(e,ue);return document.addEventListener(`visibilitychange`,e),()=>{s.current++,clearInterval(t),document.removeEventListener(`visibilitychange`,e)}},[ee.value]);let d=t(null),f=async t=>{let r=JSON.stringify(t);d.current?.text!==r&&(d.current={text:r,request:w()}),u.current++;try{await c(B(`internal/${e}/step`,{body:{link:n,request:d.current.request,action:t}})),d.current=null}finally{u.current--}},p=a.page??i.value,h=a.failure??(a.page?void 0:i.failure),v=p?.status.title,y=p&&U(e,p.seat);F(v),g(()=>{v&&y&&p?.seat.role!==`entrant`&&le({kind:e,token:n,title:v,role:y,plays:p?.seat.role===`member`})},[v,y]);let b=h?.wrongLink??!1;return g(()=>{let t=b&&W(n);b&&_(n),t&&ce(`/${e}#${t}`)},[b]),{page:p,isGone:b,problems:h?ie(h):[],step:f,refresh:l}}function U(e,{role:t,name:n}){return H(`league-role-${t}`,{kind:e,name:n??``})}function W(e){return b(`renewal:${e}`,``)}function et(e){let t=W(e)||w();return x(`renewal:${e}`,t),t}async function tt(e,t){let n=et(t);await B(`internal/league/link`,{body:{link:t,old:t,new:n}}),_(t),ce(`/${e}#${n}`)}var nt=[`dm`,`bbcode`,`discord`,`markdown`,`text`],rt=15e4;function it(){return E(`div`,{class:`centred stack`,children:[E(`h1`,{children:H(`league-gone`)}),E(`p`,{children:H(`league-gone-about`)}),E(`a`,{class:`button plain`,href:`/`,children:H(`to-front`)})]})}function at(e){let{kind:t,seat:n}=e,r=n.role===`referee`||n.role===`member`;return E(o,{children:[E(`div`,{class:`row`,children:[E(`h1`,{children:e.title}),r&&E(i,{children:H(`you-are`,{seat:U(t,n)})})]}),e.about&&E(`p`,{class:`faint`,children:e.about})]})}function G(e){let t=te();return E(o,{children:[E(S,{kind:e.kind,disabled:t.busy,onClick:async()=>(!e.question||await re(e.question))&&t.run(e.run),children:e.children}),E(j,{problems:t.problems})]})}function K({title:e,submit:t,onSubmit:n,onClose:r,children:i}){return E(v,{title:e,onClose:r,children:[i,E(G,{kind:`primary`,run:()=>n().then(r),children:t??e})]})}function q({token:t,children:n}){return t?E(`a`,{class:n?void 0:`button primary`,href:`/battle#${t}`,onClick:()=>p(t,e().mark),children:n??H(`to-battle`)}):E(o,{children:n})}function ot(e){let{library:t,ruleset:n,value:r}=e,[i,a]=m(),s=async t=>{let n=await d(t);a({title:(await N.readScenario(n)).title,text:n}),e.onChange({scenario_text:n})};return E(o,{children:[E(O,{label:e.label,value:r.scenario??(r.scenario_text?`own`:``),options:[...e.usual?[{value:``,label:e.usual}]:[],...ae(t,n),...i?[{value:`own`,label:i.title}]:[]],onChange:t=>e.onChange(t===`own`?{scenario_text:i?.text}:{scenario:t||void 0})}),E(`div`,{class:`row`,children:E(M,{accept:`.toml,.txt`,onFile:s,children:H(`scenario-file`)})})]})}function st(){return E(`div`,{class:`row`,children:E(M,{accept:``,onFile:async e=>{let t={file:await e.text(),host_key:C.value},{kind:n,token:r}=await B(`internal/league/import`,{body:t,patienceMs:rt});A(`/${n}#${r}`)},children:H(`league-import`)})})}function ct({kind:e,link:t,label:n}){return E(`input`,{class:`url`,readOnly:!0,"aria-label":H(`link-of`,{seat:n}),value:R(`/${e}#${t}`),onFocus:e=>e.currentTarget.select()})}function lt(e){let{kind:t,link:n,seat:r,title:i}=e,[a,s]=m(null),c=async()=>{let e={body:{link:n},patienceMs:rt};D(`${i}.gunbai-${t}`,await se(`internal/league/export`,e,e=>e.blob()))},l={title:H(`league-delete`,{kind:t}),about:H(`league-delete-about`),yes:H(`league-delete-yes`)};return E(`div`,{class:`row`,children:[E(S,{onClick:()=>s(`links`),children:H(`links`)}),E(S,{onClick:()=>s(`post`),children:H(`league-post`)}),r.role===`member`&&E(y,{}),r.role===`referee`&&E(o,{children:[E(G,{run:c,children:H(`league-export`)}),E(G,{kind:`quiet`,question:l,run:async()=>{await B(`internal/league/delete`,{body:{link:n}}),_(n),A(`/`)},children:H(`league-delete`,{kind:t})})]}),a===`links`&&E(ut,{...e,onClose:()=>s(null)}),a===`post`&&E(en,{kind:t,link:n,onClose:()=>s(null)})]})}function ut(e){let{kind:t,link:n,seat:r}=e,i={title:H(`replace-confirm`),about:H(`league-replace-about`),yes:H(`replace`)},o=async r=>{if(r===n)return tt(t,n);await B(`internal/league/link`,{body:{link:n,old:r,new:w()}}),await e.refresh()};return E(v,{title:H(`links`),onClose:e.onClose,children:[E(dt,{}),r.links.map(e=>E(a,{title:U(t,e),children:[E(`p`,{children:H(`league-link-${e.token===n&&e.role!==`public`?`own`:e.role}`)}),E(ct,{kind:t,link:e.token,label:U(t,e)}),E(`div`,{class:`row`,children:[E(h,{text:R(`/${t}#${e.token}`),children:H(`copy-link`)}),!1,(r.role===`referee`||e.role===`member`)&&E(G,{kind:`quiet`,question:i,run:()=>o(e.token),children:H(`replace`)})]})]},e.token))]})}function dt(){return/^(localhost|127\.|\[::1\])/.test(location.hostname)?E(n,{children:H(`links-local`)}):null}function en({kind:e,link:t,onClose:n}){let[r,i]=m(`bbcode`),a=I(()=>B(`internal/${e}/post`,{body:{link:t,format:r}}),r),o=a.value??[];return E(v,{title:H(`league-post`),onClose:n,children:[E(`p`,{children:H(`league-post-about`)}),E(O,{label:H(`format`),value:r,options:nt.map(e=>({value:e,label:H(`format-${e}`)})),onChange:i}),E(j,{problems:a.problems}),o.map((e,t)=>E(h,{kind:`primary`,text:a.pending?void 0:e,children:o.length>1?H(`copy-post-of`,{number:t+1,of:o.length}):H(`copy-post`)},t))]})}function tn(){let{value:e,problems:t}=I(()=>Promise.all([N.library(),B(`internal/campaigns`)]),null);if(F(H(`new-campaign`)),!e)return E(j,{problems:t});let[n,r]=e,i=async e=>{let t={...e,host_key:C.value};A(`/campaign#${(await B(`internal/campaigns`,{body:t})).token}`)};return E(`div`,{class:`narrow stack`,children:[E(`h1`,{children:H(`new-campaign`)}),E(`p`,{children:H(`campaign-about`)}),n.needs_host_key&&E(V,{label:H(`host-key`),value:C.value,onChange:C.set}),r.map(({id:e,ruleset:t,title:r,about:o,text:s})=>E(a,{title:r,children:[E(`p`,{class:`faint`,children:n.games.find(e=>e.id===t)?.title}),E(`p`,{children:o}),E(`div`,{class:`row`,children:[E(G,{kind:`primary`,run:()=>i({campaign:e}),children:[H(`campaign-start`),E(`span`,{class:`visually-hidden`,children:[`: `,r]})]}),E(S,{kind:`quiet`,icon:`save`,onClick:()=>D(`${e}.toml`,new Blob([s])),children:H(`campaign-template`)})]})]},e)),E(`div`,{class:`row`,children:E(M,{accept:`.toml,.txt`,onFile:async e=>i({campaign_text:await d(e)}),children:H(`campaign-file`)})}),E(st,{})]})}var J=e=>e.seat.role===`referee`,nn=(e,t)=>J(e)||e.status.you===t,Y=(e,t)=>e.status.factions.find(e=>e.id===t)?.name??t,X=e=>e.toLocaleString(ee.value);function rn(e){return e.status.factions.flatMap(({id:t,name:n,armies:r})=>(r??[]).map(r=>{let i=e.status.you===t?r.sheet.name:`${n}: ${r.sheet.name}`;return{...r,faction:t,label:i}}))}var Z=(e,t)=>rn(e).filter(e=>!e.battle&&(!t||e.faction===t));function Q(e,t){let[n,r]=m(``),i=t.find(e=>e.id===n)??t[0],a=t.map(({id:e,label:t})=>({value:e,label:t}));return[i,i?E(O,{label:e,value:i.id,options:a,onChange:r}):E(`p`,{children:H(`campaign-no-free-army`)})]}function $(e){let[t,n]=m(``);return E(K,{title:e.title,onSubmit:()=>e.step(e.action(t)),onClose:e.onClose,children:[e.children,E(V,{label:H(`campaign-reason`),value:t,onChange:n})]})}function an(e){let{link:t,page:n,step:r,army:i,faction:a,id:o,onClose:c}=e,[l,u]=m(null),d=I(()=>B(`internal/campaign/history`,{body:{link:t,faction:a,member:o}}),o),f=i.sheet.units.find(e=>e.id===o),p=f??i.sheet.characters.find(e=>e.id===o);if(!p)return null;if(l)return E(on,{...e,order:l,name:p.name,unit:f});let h=f!==void 0&&n.has_figures,g=[[`replace`,h&&f.vacancies>0],[`split`,h&&f.figures>1],[`merge`,h&&i.sheet.units.length>1],[`rename`,f!==void 0],[`dismiss`,n.status.has_money||J(n)],[`correct`,h&&J(n)],[`fate`,!f&&J(n)&&n.fates.length>0]];return E(v,{title:p.name,onClose:c,children:[E(`p`,{children:p.about}),e.commands&&E(`div`,{class:`row`,children:[g.map(([e,t])=>t&&E(S,{onClick:()=>u(e),children:H(`campaign-order-${e}`)},e)),f?.refit_price!=null&&E(G,{run:()=>r({do:`change`,army:i.id,change:{kind:`refit`,unit:o}}).then(c),children:H(`campaign-refit`,{price:X(f.refit_price)})})]}),E(`h3`,{children:H(`campaign-history`)}),E(j,{problems:d.problems}),E(s,{blocks:d.value??[],unfolded:!0,more:H(`campaign-reason`)})]})}function on(e){let{page:t,step:n,army:r,id:i,order:a,unit:s,onClose:c}=e,l=r.sheet.units.filter(e=>e.id!==i),{figures:u=0,vacancies:d=0}=s??{},f=a===`replace`?d:a===`split`?u-1:tr,[p,h]=m(a===`replace`?d:a===`split`?u>>1:u),[g,_]=m(l[0]?.id??0),[v,y]=m(e.name),[b,x]=m(t.fates[0]?.id??``),S={replace:{kind:`replace`,unit:i,figures:p},split:{kind:`split`,unit:i,figures:p},merge:{kind:`merge`,unit:i,other:g},rename:{kind:`rename`,unit:i,name:v},dismiss:{kind:`dismiss`,member:i},correct:{kind:`correct`,unit:i,figures:p},fate:{kind:`fate`,character:i,fate:b}},C={do:`change`,army:r.id,change:S[a]},w=H(`campaign-order-${a}`),T=E(o,{children:[E(`p`,{children:e.name}),[`replace`,`split`,`correct`].includes(a)&&E(P,{label:H(`campaign-figures`),value:p,min:1,max:f,onChange:h}),a===`replace`&&s?.replace_price!=null&&E(`p`,{children:H(`campaign-replace-price`,{figures:d,price:X(s.replace_price)})}),a===`merge`&&E(O,{label:H(`campaign-merge-with`),value:g,options:l.map(({id:e,name:t,figures:n})=>({value:e,label:`${t} (${n})`})),onChange:_}),a===`rename`&&E(V,{label:H(`campaign-name`),value:v,onChange:y}),a===`dismiss`&&E(`p`,{children:H(`campaign-dismiss-about`)}),a===`fate`&&E(z,{label:w,value:b,options:t.fates.map(({id:e,title:t})=>({value:e,label:t})),onChange:x})]});return a===`correct`||a===`fate`?E($,{...e,title:w,action:e=>({...C,reason:e}),children:T}):E(K,{title:w,onSubmit:()=>n(C),onClose:c,children:T})}var sn=1e15;function cn({faction:e,...t}){let[n,r]=m({}),{has_money:i}=t.page.status,a=i?[`treasury`,`income`,`points`]:[`points`];return E($,{...t,title:H(i?`campaign-accounts`:`campaign-set-points`),action:t=>({do:`set`,faction:e.id,...n,reason:t}),children:[E(`p`,{children:e.name}),a.map(t=>E(P,{label:H(`campaign-field-${t}`),value:n[t]??e[t]??0,min:t===`points`?-1e15:0,max:sn,onChange:e=>r({...n,[t]:e})},t))]})}function ln(e){let[t,n]=m(e.page.status.time);return E($,{...e,title:H(`campaign-new-calendar`),action:e=>({do:`set_time`,time:t,reason:e}),children:[E(`p`,{children:H(`campaign-calendar-about`)}),E(P,{label:H(`campaign-field-time`),value:t,min:0,max:1e6,onChange:n})]})}function un({step:e,onClose:t}){let[n,r]=m(``);return E(K,{title:H(`campaign-new-faction`),onSubmit:()=>e({do:`found`,name:n}),onClose:t,children:E(V,{label:H(`campaign-name`),value:n,onChange:r})})}function dn({page:e,step:t,onClose:n}){let[r,i]=m(``),[a,o]=m(``),s=[{id:``,name:H(`campaign-everyone`)},...e.status.factions];return E(K,{title:H(`campaign-new-note`),onSubmit:()=>t({do:`note`,text:r,faction:a||null}),onClose:n,children:[E(`label`,{class:`field`,children:[E(`span`,{children:H(`campaign-note-text`)}),E(`textarea`,{rows:4,value:r,onInput:e=>i(e.currentTarget.value)})]}),E(O,{label:H(`campaign-note-for`),value:a,options:s.map(({id:e,name:t})=>({value:e,label:t})),onChange:o})]})}function er(e){let[t,n]=m({name:``,text:``}),r=async e=>n({name:e.name,text:await d(e)});return E($,{...e,action:n=>e.action(t.text,n),children:E(`div`,{class:`row`,children:[E(M,{accept:`.toml,.txt,.csv`,onFile:r,children:H(`campaign-army-file`)}),E(`span`,{children:t.name})]})})}var tr=1e6;function nr(e){let{page:t,army:n,faction:r}=e,{sheet:a}=n,[o,s]=m(null),c={...e,onClose:()=>s(null)},l=nn(t,r)&&!n.battle,u=(e,t,n,r)=>E(`li`,{children:[E(`div`,{children:[E(`b`,{children:t}),` `,r&&`· ${r}`,E(`p`,{class:`faint`,children:n})]}),E(S,{kind:`quiet`,icon:`right`,label:H(`campaign-open-member`,{name:t}),onClick:()=>s(e)})]},e);return E(`details`,{class:`army`,open:!J(t),children:[E(`summary`,{children:[E(`b`,{children:a.name}),` `,n.battle&&E(i,{tone:`seal`,children:H(`campaign-is-fighting`)}),a.unpaid&&E(i,{tone:`bad`,children:H(`campaign-is-unpaid`)}),a.duty!==`active`&&E(i,{children:H(`campaign-is-${a.duty}`)}),a.characters.some(({fallen:e})=>e)&&E(i,{tone:`bad`,children:H(`campaign-has-fallen`)})]}),E(`div`,{class:`stack`,children:[E(`p`,{class:`faint`,children:[t.status.has_money&&H(`campaign-army-money`,{price:X(n.price),upkeep:X(n.upkeep)}),` `,a.about]}),E(`ul`,{class:`list`,children:[a.units.map(({id:e,name:n,about:r,figures:i,wounded:a,vacancies:o})=>{let s=H(`campaign-strength`,{figures:i,wounded:a,vacancies:o,full:i+a+o});return u(e,n,r,t.has_figures?s:void 0)}),a.characters.map(({id:e,name:t,about:n,fallen:r})=>u(e,t,n,r?H(`campaign-fallen`):void 0))]}),l&&E(`div`,{class:`row`,children:[n.offers.length>0&&(t.status.has_money||J(t))&&E(S,{icon:`plus`,onClick:()=>s(`hire`),children:H(`campaign-hire`)}),E(S,{onClick:()=>s(`move`),children:H(`campaign-move`)}),E(S,{kind:`quiet`,onClick:()=>s(`more`),children:H(`campaign-more`)})]})]}),typeof o==`number`&&E(an,{...c,id:o,commands:l}),o===`hire`&&E(ir,{...c}),o===`move`&&E(ar,{...c}),o===`more`&&E(rr,{...c,onOpen:s}),o===`reinforce`&&E(er,{...c,title:H(`campaign-reinforce`),action:(e,t)=>({do:`change`,army:n.id,change:{kind:`add`,file:e},free:!0,reason:t})}),o===`rewrite`&&E(er,{...c,title:H(`campaign-rewrite`),action:(e,t)=>({do:`rewrite`,army:n.id,file:e,reason:t})}),o===`disband`&&E($,{...c,title:H(`campaign-disband`),action:e=>({do:`disband`,army:n.id,reason:e}),children:E(`p`,{children:a.name})})]})}function rr({link:e,page:t,step:n,army:r,faction:i,onClose:a,onOpen:o}){let s=e=>n({do:`change`,army:r.id,change:e}).then(a);return E(v,{title:r.sheet.name,onClose:a,children:[t.stands_down&&E(G,{run:()=>s({kind:r.active?`stand_down`:`call_up`}),children:H(r.active?`campaign-stand-down`:`campaign-call-up`)}),Z(t,i).filter(({id:e})=>e!==r.id).map(({id:e,sheet:t})=>E(G,{run:()=>n({do:`unite`,army:r.id,other:e}).then(a),children:H(`campaign-unite`,{name:t.name})},e)),E(G,{run:async()=>{let t=await B(`internal/campaign/army`,{body:{link:e,army:r.id}});D(`${r.sheet.name}.toml`,new Blob([t]))},children:H(`league-export`)}),J(t)&&[`reinforce`,`rewrite`,`disband`].map(e=>E(S,{onClick:()=>o(e),children:H(`campaign-${e}`)},e))]})}function ir({page:e,step:t,army:n,faction:r,onClose:i}){let[a,o]=m(n.offers[0]?.id??``),[s,c]=m(null),[l,u]=m(``),d=n.offers.find(e=>e.id===a),f=e.status.factions.find(({id:e})=>e===r)?.treasury??0;return E(K,{title:H(`campaign-hire`),onSubmit:()=>t({do:`change`,army:n.id,change:{kind:`hire`,offer:a,figures:s,name:l}}),onClose:i,children:[E(O,{label:H(`campaign-offer`),value:a,options:n.offers.map(({id:e,name:t})=>({value:e,label:t})),onChange:e=>{o(e),c(null)}}),E(`p`,{class:`faint`,children:d?.about}),d&&e.has_figures&&E(P,{label:H(`campaign-figures`),value:s??d.figures,min:1,max:1e6,onChange:c}),E(V,{label:H(`campaign-unit-name`),value:l,onChange:u}),d?.price!=null&&E(`p`,{children:H(`campaign-offer-price`,{figures:d.figures,price:X(d.price),treasury:X(f)})})]})}function ar({page:e,step:t,army:n,faction:r,onClose:i}){let[a,o]=m([]),[s,c]=m(``),[l,u]=m(``),d=Z(e,r).filter(({id:e})=>e!==n.id);return E(K,{title:H(`campaign-move`),onSubmit:()=>t(s?{do:`transfer`,army:n.id,members:a,to:s}:{do:`detach`,army:n.id,members:a,name:l}),onClose:i,children:[E(z,{label:H(`campaign-move-to`),value:s,options:[{value:``,label:H(`campaign-new-army`)},...d.map(({id:e,sheet:t})=>({value:e,label:t.name}))],onChange:c}),!s&&E(V,{label:H(`campaign-name`),value:l,onChange:u}),E(`div`,{children:[...n.sheet.units,...n.sheet.characters].map(({id:e,name:t})=>E(k,{label:t,value:a.includes(e),onChange:t=>o(t?[...a,e]:a.filter(t=>t!==e))},e))})]})}var or={tolls:{},fates:{}};function sr({tolls:e,fates:t}){return{units:Object.entries(e).map(([e,t])=>({unit:Number(e),toll:t})),characters:Object.entries(t).map(([e,t])=>({character:Number(e),fate:t})),hostages:0}}function cr({page:e,step:t,armies:n,onClose:r}){let i=n?rn(e).filter(({id:e})=>n.includes(e)):Z(e),[a,o]=Q(H(`campaign-first-army`),i),[s,c]=Q(H(`campaign-second-army`),i.filter(({faction:e})=>e!==a?.faction)),[l,u]=m(``),[d,f]=m({}),[p,h]=m(``),g=[a,s].filter(e=>e!==void 0),_=g.some(({id:e})=>e===l)?l:``,[v,y]=[a?.id??``,s?.id??``];return E(K,{title:H(`campaign-new-tabletop`),submit:H(`campaign-enter`),onSubmit:()=>t({do:`result`,armies:[v,y],winner:_||null,losses:[sr(d[v]??or),sr(d[y]??or)],reason:p}),onClose:r,children:[o,c,E(z,{label:H(`league-winner`),value:_,options:[...g.map(({id:e,label:t})=>({value:e,label:t})),{value:``,label:H(`league-draw`)}],onChange:u}),g.map(t=>E(lr,{page:e,army:t,typed:d[t.id]??or,onChange:e=>f({...d,[t.id]:e})},t.id)),n&&E(V,{label:H(`campaign-reason`),value:p,onChange:h})]})}function lr({page:e,army:t,typed:n,onChange:r}){let i=(e,t,i)=>r({...n,tolls:{...n.tolls,[e]:{...n.tolls[e],[t]:i}}});return E(`section`,{class:`stack`,children:[E(`h3`,{children:H(`campaign-losses`,{army:t.label})}),t.sheet.units.filter(({figures:e})=>e>0).map(({id:t,name:r,figures:a})=>E(`details`,{children:[E(`summary`,{children:e.has_figures?`${r} (${a})`:r}),E(`div`,{class:`grid`,children:[e.counts.map(({id:r,title:o})=>E(P,{label:o,value:n.tolls[t]?.[r]??0,min:0,max:e.has_figures?a:tr,onChange:e=>i(t,r,e)},r)),e.flags.map(({id:e,title:r})=>E(k,{label:r,value:n.tolls[t]?.[e]===1,onChange:n=>i(t,e,Number(n))},e))]})]},t)),e.fates.length>1&&t.sheet.characters.map(({id:t,name:i,fallen:a})=>E(O,{label:i,value:n.fates[t]??(a?`fallen`:`unharmed`),options:e.fates.map(({id:e,title:t})=>({value:e,label:t})),onChange:e=>r({...n,fates:{...n.fates,[t]:e}})},t))]})}var ur=[0,600,f,12*f,c,2*c,3*c,7*c];function dr(e){let{page:t}=e,{battles:n,challenges:r,you:i}=t.status,[o,s]=m(null),c={...e,onClose:()=>s(null)},l=n.filter(({settled:e})=>e).toReversed(),u=J(t)?[`battle`,`tabletop`]:i?[`challenge`]:[];return E(a,{title:H(`campaign-battles`),children:[n.length+r.length===0&&E(`p`,{class:`faint`,children:H(`campaign-no-battles`)}),E(`ul`,{class:`list wrapping`,children:[r.map(t=>E(ti,{...e,challenge:t},t.id)),n.map(t=>!t.settled&&E(ei,{...e,battle:t},t.id))]}),E(`div`,{class:`row`,children:u.map(e=>E(S,{onClick:()=>s(e),children:H(`campaign-new-${e}`)},e))}),l.length>0&&E(`details`,{children:[E(`summary`,{children:H(`campaign-past`,{count:l.length})}),E(`ul`,{class:`list`,children:l.map(t=>E(ei,{...e,battle:t},t.id))})]}),o===`challenge`&&E(ri,{...c}),o===`battle`&&E(ii,{...c}),o===`tabletop`&&E(cr,{...c})]})}function ei({battle:e,...t}){let{page:n,step:r}=t,[i,a]=m(null),s={...t,onClose:()=>a(null)},c=n.seat.battles[e.id],l=e.factions.join(` — `),u=H(`campaign-battle-number`,{number:n.status.battles.indexOf(e)+1});return E(`li`,{children:[E(`div`,{children:[E(q,{token:e.settled?c:void 0,children:l}),E(`p`,{class:`faint`,children:[u,e.date,e.field,e.standing].filter(Boolean).join(` · `)})]}),!e.settled&&E(q,{token:c}),J(n)&&!e.settled&&E(o,{children:[E(S,{kind:`quiet`,onClick:()=>a(`tabletop`),children:H(`campaign-by-hand`)}),E(S,{kind:`quiet`,onClick:()=>a(`call-off`),children:H(`campaign-call-off`)})]}),i===`tabletop`&&E(cr,{...s,armies:e.armies}),i===`call-off`&&E($,{...s,title:H(`campaign-call-off`),action:t=>({do:`call_off`,battle:e.id,reason:t}),children:[E(`p`,{children:H(`campaign-call-off-about`)}),E(G,{kind:`quiet`,run:()=>r({do:`settle`}).then(s.onClose),children:H(`campaign-settle`)})]})]})}function ti({challenge:e,page:t,step:n}){let{id:r,from:i,to:a,field:o,allowance:s}=e,[c,l]=m(!1),[u,d]=Q(H(`campaign-your-army`),Z(t,a)),f=H(`campaign-challenge`,{from:Y(t,i),to:Y(t,a)});return E(`li`,{children:[E(`div`,{children:[f,E(`p`,{class:`faint`,children:[o,s!==null&&` · ${H(`deadline-allowance`)}: ${L(s)}`]})]}),nn(t,a)&&E(S,{kind:`primary`,onClick:()=>l(!0),children:H(`campaign-accept`)}),E(G,{kind:`quiet`,run:()=>n({do:`decline`,challenge:r}),children:H(t.status.you===i?`campaign-withdraw`:`campaign-decline`)}),c&&E(K,{title:f,submit:H(`campaign-accept`),onSubmit:()=>n({do:`accept`,challenge:r,army:u?.id??``}),onClose:()=>l(!1),children:d})]})}function ni({value:e,onChange:t}){let n=ur.map(e=>({value:e,label:e?L(e):H(`deadline-no-allowance`)}));return E(O,{label:H(`deadline-allowance`),value:e,options:n,onChange:t})}function ri({page:e,step:t,onClose:n}){let{value:r}=I(N.library,null),{factions:i,you:a,ruleset:o}=e.status,s=i.filter(({id:e})=>e!==a),[c,l]=Q(H(`campaign-your-army`),Z(e,a??``)),[u,d]=m(s[0]?.id??``),[f,p]=m(``),[h,g]=m(0),_=[{id:``,title:H(`campaign-usual-field`)},...(r?.scenarios??[]).filter(e=>e.ruleset===o)];return E(K,{title:H(`campaign-new-challenge`),onSubmit:()=>t({do:`challenge`,army:c?.id??``,enemy:u,scenario:f||null,allowance:h||null}),onClose:n,children:[E(`p`,{children:H(`campaign-challenge-about`)}),l,E(O,{label:H(`campaign-enemy`),value:u,options:s.map(({id:e,name:t})=>({value:e,label:t})),onChange:d}),E(O,{label:H(`campaign-field`),value:f,options:_.map(({id:e,title:t})=>({value:e,label:t})),onChange:p}),E(ni,{value:h,onChange:g})]})}function ii({page:e,step:t,onClose:n}){let{value:i}=I(N.library,null),a=Z(e),[o,s]=Q(H(`campaign-first-army`),a),[c,u]=Q(H(`campaign-second-army`),a.filter(({faction:e})=>e!==o?.faction)),[d,f]=m([r,r]),[p,h]=m({}),[g,_]=m(!0),[v,y]=m(0),b=e=>d[e]===`person`?null:d[e]??null,x=()=>t({do:`battle`,armies:[o?.id??``,c?.id??``],...p,bots:[b(0),b(1)],unrefereed:!g,allowance:v||null}),S=[{value:r,label:H(`campaign-its-player`)},...(i?.bots??[]).map(l)];return E(K,{title:H(`campaign-new-battle`),onSubmit:x,onClose:n,children:[[s,u].map((e,t)=>E(`div`,{class:`grid`,children:[e,E(O,{label:H(`campaign-led-by`),value:d[t]??`person`,options:S,onChange:e=>f(d.with(t,e))})]},t)),i&&E(ot,{label:H(`campaign-field`),library:i,ruleset:e.status.ruleset,usual:H(`campaign-usual-field`),value:p,onChange:h}),E(ni,{value:v,onChange:y}),E(k,{label:H(`campaign-refereed`),value:g,onChange:_})]})}function ai(e){let{page:t}=e,{prisoners:n,you:r,has_money:i}=t.status,[o,s]=m(null),c=n.find(({id:e})=>e===o?.id),l=c&&{...e,prisoner:c,onClose:()=>s(null)};return E(a,{title:H(`campaign-prisoners`),children:[E(`ul`,{class:`list wrapping`,children:n.map(({id:e,name:n,owner:a,captor:o,ransom:c})=>{let l=[r===o&&(i?`demand`:`let-go`),(J(t)||r===a&&c!==null)&&`ransom`,J(t)&&`strike-off`];return E(`li`,{children:[E(`div`,{children:[n,E(`p`,{class:`faint`,children:[H(`campaign-held`,{owner:Y(t,a),captor:Y(t,o)}),` `,c!==null&&H(`campaign-demanded`,{count:c,sum:X(c)})]})]}),l.map(t=>t&&E(S,{kind:`quiet`,onClick:()=>s({id:e,what:t}),children:H(`campaign-${t}`)},t))]},e)})}),l&&(o?.what===`demand`||o?.what===`let-go`)&&E(oi,{...l}),l&&o?.what===`ransom`&&E(si,{...l}),l&&o?.what===`strike-off`&&E($,{...l,title:H(`campaign-strike-off`),action:e=>({do:`strike_off`,prisoner:l.prisoner.id,reason:e})})]})}function oi({page:e,step:t,prisoner:n,onClose:r}){let{has_money:i}=e.status,[a,o]=m(n.ransom??(i?n.price:0)),s=e=>t({do:`demand`,prisoner:n.id,ransom:e});return E(K,{title:H(i?`campaign-demand`:`campaign-let-go`),onSubmit:()=>s(a),onClose:r,children:[E(`p`,{children:n.name}),i&&E(P,{label:H(`campaign-sum`),value:a,min:0,max:1e15,onChange:o}),n.ransom!==null&&E(G,{kind:`quiet`,run:()=>s(null).then(r),children:H(`campaign-undemand`)})]})}function si({page:e,step:t,prisoner:n,onClose:r}){let[i,a]=m(n.ransom??0),[o,s]=Q(H(`campaign-joins`),Z(e,n.owner));return E(K,{title:H(`campaign-ransom`),onSubmit:()=>t({do:`ransom`,prisoner:n.id,sum:i,army:o?.id??``}),onClose:r,children:[E(`p`,{children:n.name}),J(e)&&e.status.has_money?E(P,{label:H(`campaign-sum`),value:i,min:0,max:sn,onChange:a}):E(`p`,{children:H(`campaign-demanded`,{count:i,sum:X(i)})}),s]})}function ci({link:e}){let{page:t,isGone:n,problems:r,step:i,refresh:a}=de(`campaign`,e);if(n)return E(it,{});if(!t)return E(j,{problems:r});let{seat:o,status:s}=t,c={link:e,page:t,step:i},l=s.factions.filter(({armies:e})=>e);return E(`div`,{class:`league stack`,children:[E(at,{kind:`campaign`,seat:o,title:s.title,about:s.time===0?s.about:``}),E(j,{problems:r}),E(li,{...c}),E(lt,{kind:`campaign`,link:e,seat:o,title:s.title,refresh:a}),E(dr,{...c}),l.toSorted((e,t)=>Number(t.id===s.you)-Number(e.id===s.you)).map(e=>E(ui,{...c,faction:e},e.id)),s.prisoners.length>0&&E(ai,{...c}),E(di,{...c})]})}function li(e){let{status:t}=e.page,[n,r]=m(null),i={...e,onClose:()=>r(null)},s=H(`campaign-advance`,{date:t.next_date}),c=H(t.has_money?`campaign-advance-about`:`campaign-rest-about`);return E(a,{title:t.date,children:[E(`ul`,{class:`list`,children:t.factions.toSorted((e,t)=>t.points-e.points).map(({id:e,name:t,points:n})=>E(`li`,{children:[E(`span`,{children:t}),E(`b`,{children:H(`campaign-points`,{points:n})})]},e))}),J(e.page)&&E(o,{children:[t.time===0&&t.battles.length===0&&E(`p`,{class:`faint`,children:H(`campaign-send-links`)}),E(`div`,{class:`row`,children:[E(G,{kind:`primary`,question:{title:s,about:c,yes:H(`campaign-advance-yes`)},run:()=>e.step({do:`advance`}),children:s}),[`note`,`faction`,`calendar`].map(e=>E(S,{kind:`quiet`,onClick:()=>r(e),children:H(`campaign-new-${e}`)},e))]})]}),n===`note`&&E(dn,{...i}),n===`faction`&&E(un,{...i}),n===`calendar`&&E(ln,{...i})]})}function ui({faction:e,...t}){let[n,r]=m(null),i={...t,onClose:()=>r(null)},o=e.armies??[],s=o.reduce((e,t)=>e+t.upkeep,0),c={treasury:X(e.treasury??0),income:X(e.income??0),upkeep:X(s)};return E(a,{title:e.name,children:[t.page.status.has_money&&E(`p`,{class:`treasury`,children:H(`campaign-money`,c)}),J(t.page)&&E(`div`,{class:`row`,children:[E(S,{kind:`quiet`,onClick:()=>r(`accounts`),children:H(t.page.status.has_money?`campaign-accounts`:`campaign-set-points`)}),E(S,{kind:`quiet`,onClick:()=>r(`army`),children:H(`campaign-raise`)})]}),o.map(n=>E(nr,{...t,army:n,faction:e.id},n.id)),n===`accounts`&&E(cn,{...i,faction:e}),n===`army`&&E(er,{...i,title:H(`campaign-raise`),action:(t,n)=>({do:`raise`,faction:e.id,file:t,reason:n})})]})}function di({link:e,page:t}){let[n,r]=m(!1),i=I(n?()=>B(`internal/campaign/chronicle`,{body:{link:e}}):null,null);return E(a,{title:H(`campaign-chronicle`),children:[E(s,{blocks:t.latest,more:H(`campaign-details`)}),E(`div`,{class:`row`,children:E(S,{onClick:()=>r(!0),children:H(`campaign-whole-chronicle`)})}),n&&E(v,{wide:!0,title:H(`campaign-chronicle`),onClose:()=>r(!1),children:[E(j,{problems:i.problems}),E(s,{blocks:i.value??[],more:H(`campaign-details`)})]})]})}var ea=[0,600,1800,f,6*f,c,2*c,3*c,7*c],ta=[0,1,2,3,4,5,6,7,8,9,10,11];function na(){let{value:e,problems:t}=I(N.library,null);return F(H(`new-tournament`)),e?E(ra,{library:e}):E(j,{problems:t})}function ra({library:e}){let[t,n]=m(``),[r,i]=m({scenario:e.scenarios[0]?.id}),[o,s]=m(!1),[l,u]=m(`round-robin`),[d,f]=m(0),[p,h]=m(!1),[g,_]=m(2*c),[v,y]=m({allowance:2*c,late:`draft`}),[b,x]=m(!1);return E(`div`,{class:`narrow stack`,children:[E(`h1`,{children:H(`new-tournament`)}),E(a,{children:[E(V,{label:H(`tournament-title`),value:t,onChange:n}),E(ot,{label:H(`scenario`),library:e,value:r,onChange:i}),E(k,{label:H(`tournament-new-fields`),value:o,onChange:s}),E(z,{label:H(`tournament-system`),value:l,options:[`round-robin`,`swiss`].map(e=>({value:e,label:H(`tournament-${e}`)})),onChange:u}),E(`p`,{class:`faint`,children:H(`tournament-${l}-about`)}),l===`swiss`&&E(O,{label:H(`tournament-rounds`),value:d,options:ta.map(e=>({value:e,label:e?`${e}`:H(`tournament-enough-rounds`)})),onChange:f}),E(k,{label:H(`tournament-both-sides`),value:p,onChange:h})]}),E(a,{title:H(`tournament-absentees`),children:[E(O,{label:H(`tournament-grace`),value:g,options:ea.map(e=>({value:e,label:e?L(e):H(`tournament-no-grace`)})),onChange:_}),g>0&&E(`p`,{class:`faint`,children:H(`tournament-grace-about`)}),E(T,{terms:v,onChange:y}),E(k,{label:H(`tournament-refereed`),value:b,onChange:x}),E(`p`,{class:`faint`,children:H(b?`tournament-refereed-about`:`tournament-unrefereed-about`)})]}),e.needs_host_key&&E(V,{label:H(`host-key`),value:C.value,onChange:C.set}),E(G,{kind:`primary`,run:async()=>{let e={...r,title:t,new_fields:o,system:l,rounds:l===`swiss`&&d||null,both_sides:p,grace:g||null,allowance:v.allowance||null,late:v.late,refereed:b,host_key:C.value};A(`/tournament#${(await B(`internal/tournaments`,{body:e})).token}`)},children:H(`tournament-open`)}),E(st,{})]})}function ia({page:{seat:e,status:t},step:n}){let[r,o]=m(null),[s,c]=m(!1),l=e.role===`referee`,u=t.standings.find(e=>e.player===r);return E(a,{title:H(`tournament-players`),children:[t.standings.length===0&&E(`p`,{class:`faint`,children:H(`tournament-nobody`)}),E(`ul`,{class:`list`,children:t.standings.map(({player:e,bot:t,withdrawn:n,awaited:r})=>E(`li`,{children:[E(`div`,{children:[e,` `,t&&E(i,{children:H(`tournament-is-bot`)}),n&&E(i,{tone:`bad`,children:H(`tournament-is-out`)}),r&&E(i,{tone:`seal`,children:H(`tournament-is-awaited`)})]}),l&&E(S,{kind:`quiet`,icon:`pen`,label:H(`tournament-manage`,{name:e}),onClick:()=>o(e)})]},e))}),l&&t.round===0&&E(`div`,{class:`row`,children:E(S,{icon:`plus`,onClick:()=>c(!0),children:H(`tournament-add`)})}),s&&E(oa,{step:n,onClose:()=>c(!1)}),u&&E(aa,{standing:u,step:n,onClose:()=>o(null)})]})}function aa({standing:e,step:t,onClose:n}){let{player:r,withdrawn:i,awaited:a}=e,[o,s]=m(!1);return o?E(oa,{player:r,step:t,onClose:n}):E(v,{title:r,onClose:n,children:[a&&E(G,{run:()=>t({do:`check_in`,player:r}).then(n),children:H(`tournament-check-in-for`)}),E(S,{onClick:()=>s(!0),children:H(`tournament-replace`)}),E(G,{run:()=>t({do:i?`return`:`withdraw`,player:r}).then(n),children:H(i?`tournament-return`:`tournament-withdraw`)}),!i&&E(`p`,{class:`faint`,children:H(`tournament-withdraw-about`)})]})}function oa({player:e,step:t,onClose:n}){let{value:i}=I(N.library,null),[a,o]=m(e??``),[s,c]=m(r),u=s===`person`?null:s;return E(K,{title:H(e?`tournament-replace`:`tournament-add`),onSubmit:()=>t(e?{do:`replace`,player:e,name:a,bot:u}:{do:`add`,name:a,bot:u}),onClose:n,children:[e&&E(`p`,{children:H(`tournament-replace-about`,{name:e})}),E(V,{label:H(`tournament-name`),value:a,onChange:o}),E(O,{label:H(`tournament-who`),value:s,options:[r,...i?.bots??[]].map(l),onChange:c}),!u&&E(`p`,{class:`faint`,children:H(`tournament-link-follows`)})]})}function sa({match:e,step:t,onClose:n}){let[r,i]=m(e.winner??e.players[0]??null),[a,o]=m(``),s=e.players.map(e=>({value:e,label:e}));return E(K,{title:H(`tournament-result`),onSubmit:()=>t({do:`result`,id:e.id,winner:r,reason:a}),onClose:n,children:[E(z,{label:H(`league-winner`),value:r,options:[...s,{value:null,label:H(`league-draw`)}],onChange:i}),E(V,{label:H(`tournament-reason`),value:a,onChange:o})]})}function ca({link:e}){let{page:t,isGone:r,problems:i,step:o,refresh:c}=de(`tournament`,e);if(r)return E(it,{});if(!t)return E(j,{problems:i});let{seat:l,status:u}=t,d={page:t,step:o},f=Array.from({length:Math.max(0,u.round-1)},(e,t)=>t+1);return E(`div`,{class:`league stack`,children:[E(at,{kind:`tournament`,seat:l,title:u.title,about:u.terms}),E(n,{tone:u.finished?`good`:`plain`,children:u.progress}),E(j,{problems:i}),l.role===`entrant`&&E(la,{link:e,page:t}),l.role===`invited`&&E(a,{title:H(`tournament-invited`,{name:l.name??``}),children:[E(`p`,{children:H(`tournament-invited-about`)}),E(G,{kind:`primary`,run:()=>tt(`tournament`,e),children:H(`tournament-accept`)})]}),l.role===`member`&&!u.finished&&E(da,{...d}),l.role===`referee`&&u.round===0&&E(ua,{...d}),u.round>0&&E(a,{title:H(`tournament-round`,{round:u.round}),children:[u.check_in_until!==null&&E(eo,{...d,until:u.check_in_until}),E(to,{...d,round:u.round})]}),t.tables.length>0&&E(a,{children:E(s,{blocks:t.tables})}),(u.round===0||l.role===`referee`&&!u.finished)&&E(ia,{...d}),f.toReversed().map(e=>E(`details`,{class:`card`,children:[E(`summary`,{children:H(`tournament-round`,{round:e})}),E(to,{...d,round:e})]},e)),E(lt,{kind:`tournament`,link:e,seat:l,title:u.title,refresh:c})]})}function la({link:e,page:{status:t}}){let[n,r]=m(``),i=function(e){let t=W(e);return I(t?()=>B(`internal/tournament`,{body:{link:t}}).then(()=>t):null,null).value}(e);return i?E(`a`,{class:`button primary`,href:`/tournament#${i}`,children:H(`tournament-to-own`)}):t.round>0?null:E(a,{title:H(`tournament-join`),children:[E(V,{label:H(`tournament-your-name`),value:n,onChange:r}),E(G,{kind:`primary`,run:async()=>{let r=et(e);await B(`internal/tournament/join`,{body:{link:e,name:n,token:r}}),le({kind:`tournament`,token:r,title:t.title,role:n}),A(`/tournament#${r}`)},children:H(`tournament-join`)})]})}function ua({page:{seat:e,status:t},step:n}){let r=e.links.find(({role:e})=>e===`entrant`)?.token??``;return E(a,{title:H(`tournament-gather`),children:[E(`p`,{children:H(`tournament-gather-about`)}),E(dt,{}),E(ct,{kind:`tournament`,link:r,label:H(`league-role-entrant`)}),E(`div`,{class:`row`,children:[E(h,{text:R(`/tournament#${r}`),children:H(`copy-link`)}),E(`a`,{class:`button plain`,href:`/tournament#${r}`,children:H(`tournament-play-too`)})]}),E(G,{kind:`primary`,run:()=>n({do:`begin`}),children:H(`tournament-begin`,{players:t.standings.length})})]})}function da({page:{seat:e,status:t},step:r}){let i=e.name??``,o=t.standings.find(e=>e.player===i);if(!o||o.withdrawn)return E(n,{children:H(`tournament-you-left`)});let s=t.matches.filter(({finished:e,players:t})=>!e&&t.includes(i)),c={title:H(`tournament-leave`),about:H(`tournament-leave-about`),yes:H(`tournament-leave`)};return E(a,{title:H(`tournament-yours`),children:[s.length===0&&E(`p`,{children:H(t.round?`tournament-wait-round`:`tournament-wait-start`)}),s.map(({id:t,players:n,sides:r,started:a,standing:s})=>{let c=n.indexOf(i);return E(`div`,{class:`row`,children:[E(`p`,{children:[H(`tournament-against`,{side:r[c]??``,enemy:n[1-c]??``}),` `,!a&&!o.awaited&&E(`span`,{class:`faint`,children:[`(`,s,`)`]})]}),E(q,{token:e.battles[t]})]},t)}),E(`div`,{class:`row`,children:[o.awaited&&E(G,{kind:`primary`,run:()=>r({do:`check_in`,player:i}),children:H(`tournament-check-in`)}),E(G,{kind:`quiet`,question:c,run:()=>r({do:`withdraw`,player:i}),children:H(`tournament-leave`)})]})]})}function eo({page:e,step:t,until:n}){return E(`div`,{class:`row`,children:[E(`p`,{children:H(`tournament-check-in-until`,{time:u(n)})}),e.seat.role===`referee`&&[3600,86400].map(e=>E(G,{kind:`quiet`,run:()=>t({do:`extend`,seconds:e}),children:H(`tournament-extend`,{length:L(e)})},e))]})}function to({page:e,step:t,round:n}){let{seat:r,status:i}=e,[a,s]=m(null),c=i.byes[n-1];return E(o,{children:[E(`ul`,{class:`list`,children:i.matches.filter(e=>e.round===n).map(e=>{let t=e.players.join(` — `);return E(`li`,{children:[E(`div`,{children:[E(q,{token:r.battles[e.id],children:t}),E(`p`,{class:`faint`,children:e.standing})]}),r.role===`referee`&&E(S,{kind:`quiet`,icon:`pen`,label:H(`tournament-result-of`,{pair:t}),onClick:()=>s(e)})]},e.id)})}),c&&E(`p`,{class:`faint`,children:H(`tournament-bye`,{name:c})}),a&&E(sa,{match:a,step:t,onClose:()=>s(null)})]})}oe({en:`## Both kinds

league-gone = This link leads nowhere
league-gone-about = It may have been cut short when it was copied, or replaced with a new one. Ask the organiser.
league-role-referee = { $kind ->
        [campaign] Referee
       *[tournament] Organiser
    }
league-role-member = { $name }
league-role-invited = Invitation for { $name }
league-role-entrant = For joining
league-role-public = Onlooker
league-link-own = Keep it to yourself. Save it to come back from another device.
league-link-member = Send it to this player alone. Whoever has it sees their secrets and acts for them.
league-link-invited = Send it to this player. It works once: whoever accepts it takes the place.
league-link-entrant = Whoever has it can join until the tournament begins, and watch it afterwards.
league-link-public = For anyone, even on a forum. It shows no secrets.
league-replace-about = The old link stops working at once. Do this if it has reached the wrong hands.
league-post = Forum post
league-post-about = How things stand, as everyone may know it.
league-export = Save to a file
league-import = Take up a saved tournament or campaign…
league-delete = Delete the { $kind }
league-delete-about = It is deleted for everyone, with all its battles. Only a saved file can bring it back.
league-delete-yes = Delete it
league-winner = Who won
league-draw = A draw

## Tournaments

tournament-title = Title
tournament-new-fields = A new field of this game each round
tournament-system = System
tournament-round-robin = Round robin
tournament-round-robin-about = Everyone meets everyone. For up to 32 players.
tournament-swiss = Swiss
tournament-swiss-about = A few rounds, in which players with equal points meet. For up to 256 players.
tournament-rounds = Rounds
tournament-enough-rounds = Enough to find a winner
tournament-both-sides = Each pair plays both sides
tournament-absentees = Time and absentees
tournament-grace = Time to check in for each round
tournament-no-grace = No check-in: battles start at once
tournament-grace-about = A battle starts when both players have checked in. Whoever does not forfeits, and after two
    such rounds in a row is withdrawn.
tournament-refereed = I referee the battles
tournament-refereed-about = You see every secret, and battles wait for you wherever their rules ask a referee.
tournament-unrefereed-about = A bot referees and nobody sees the secrets, so you can play too.
tournament-open = Open for joining
tournament-gather = Gather the players
tournament-gather-about = Send everyone this one link. When all have joined, begin: the rounds then follow by themselves.
tournament-play-too = Join as a player
tournament-begin = Begin with { $players ->
        [one] one player
       *[other] { $players } players
    }
tournament-join = Join
tournament-your-name = Your name
tournament-to-own = To your place in the tournament
tournament-invited = A place for { $name }
tournament-invited-about = Accept it, and the place is yours alone: this link then stops working.
tournament-accept = Take the place
tournament-yours = Your game
tournament-wait-start = You are in. The organiser will begin when everyone is here. Save this page's address: it is your
    way back.
tournament-wait-round = You have nothing more to play in this round. The next one starts by itself.
tournament-against = You play { $side }, against { $enemy }.
tournament-check-in = Check in
tournament-check-in-until = Check-in is open until { $time }.
tournament-extend = Add { $length }
tournament-leave = Withdraw
tournament-leave-about = You forfeit the games that you have not finished. Only the organiser can bring you back.
tournament-you-left = You have left the tournament.
tournament-round = Round { $round }
tournament-bye = { $name } has no opponent in this round.
tournament-players = Players
tournament-nobody = Nobody has joined yet.
tournament-is-bot = bot
tournament-is-out = withdrawn
tournament-is-awaited = not checked in
tournament-manage = Manage { $name }
tournament-add = Add a player or a bot
tournament-name = Name
tournament-who = Who plays
tournament-link-follows = You will find their link under “Links”.
tournament-check-in-for = Check in for them
tournament-replace = Hand over the place
tournament-replace-about = The newcomer takes over the points and any battle of { $name }, whose link stops working. This
    also helps a player who has lost their link.
tournament-withdraw = Withdraw the player
tournament-withdraw-about = They forfeit the games that they have not finished.
tournament-return = Bring the player back
tournament-result = Enter the result
tournament-result-of = Enter the result: { $pair }
tournament-reason = Why (everyone is shown it)
`,ru:`## Общее

league-gone = Эта ссылка никуда не ведёт
league-gone-about = Возможно, она скопирована не целиком или заменена новой. Спросите организатора.
league-role-referee = { $kind ->
        [campaign] Судья
       *[tournament] Организатор
    }
league-role-member = { $name }
league-role-invited = Приглашение: { $name }
league-role-entrant = Для записи
league-role-public = Зритель
league-link-own = Никому её не показывайте. Сохраните, чтобы вернуться с другого устройства.
league-link-member = Отправьте её только этому игроку. Кто её получит, увидит его тайны и сможет действовать за него.
league-link-invited = Отправьте её этому игроку. Она сработает один раз: кто примет приглашение, тот и займёт место.
league-link-entrant = По ней можно записаться, пока турнир не начался, а потом — следить за ним.
league-link-public = Для всех, хоть на форум. Тайн она не показывает.
league-replace-about = Старая ссылка сразу перестанет работать. Замените её, если она попала в чужие руки.
league-post = Пост для форума
league-post-about = В посте будет положение дел, без чьих-либо тайн.
league-export = Сохранить в файл
league-import = Открыть сохранённый турнир или кампанию…
league-delete = { $kind ->
        [campaign] Удалить кампанию
       *[tournament] Удалить турнир
    }
league-delete-about = Удаление коснётся всех игроков и всех битв. Вернуть их можно будет только из сохранённого файла.
league-delete-yes = Удалить
league-winner = Кто победил
league-draw = Ничья

## Турниры

tournament-title = Название
tournament-new-fields = В каждом туре — новое случайное поле
tournament-system = Система
tournament-round-robin = Круговая
tournament-round-robin-about = Каждый играет с каждым. До 32 игроков.
tournament-swiss = Швейцарская
tournament-swiss-about = Несколько туров, в которых встречаются игроки с равными очками. До 256 игроков.
tournament-rounds = Число туров
tournament-enough-rounds = По числу игроков
tournament-both-sides = Каждая пара играет за обе стороны
tournament-absentees = Сроки и неявки
tournament-grace = Время, чтобы отметиться в каждом туре
tournament-no-grace = Не отмечаться: битвы начинаются сразу
tournament-grace-about = Битва начнётся, когда отметятся оба игрока. За неявку засчитывается поражение, а после двух
    неявок подряд игрок выбывает.
tournament-refereed = Судить битвы буду я
tournament-refereed-about = Вы видите все тайны, и битва ждёт вас всякий раз, когда по правилам нужен судья.
tournament-unrefereed-about = Судит бот, тайн не видит никто, так что вы тоже можете играть.
tournament-open = Открыть запись
tournament-gather = Соберите игроков
tournament-gather-about = Отправьте эту ссылку всем игрокам. Когда все запишутся, начинайте: дальше туры пойдут сами.
tournament-play-too = Я тоже играю
tournament-begin = Начать ({ $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    })
tournament-join = Записаться
tournament-your-name = Ваше имя
tournament-to-own = К своему месту в турнире
tournament-invited = Место для игрока { $name }
tournament-invited-about = Примите приглашение, и место станет только вашим, а эта ссылка перестанет работать.
tournament-accept = Занять место
tournament-yours = Ваша партия
tournament-wait-start = Вы записаны. Организатор начнёт, когда все соберутся. Сохраните адрес этой страницы, чтобы
    вернуться.
tournament-wait-round = В этом туре вам больше играть не нужно. Следующий начнётся сам.
tournament-against = Ваша сторона — { $side }, соперник — { $enemy }.
tournament-check-in = Отметиться
tournament-check-in-until = Срок явки: { $time }.
tournament-extend = Продлить на { $length }
tournament-leave = Сняться с турнира
tournament-leave-about = В недоигранных партиях вам засчитают поражение. Вернуть вас сможет только организатор.
tournament-you-left = Вы выбыли из турнира.
tournament-round = Тур { $round }
tournament-bye = { $name } в этом туре без пары.
tournament-players = Игроки
tournament-nobody = Пока никто не записался.
tournament-is-bot = бот
tournament-is-out = вне игры
tournament-is-awaited = ждём явки
tournament-manage = Действия: { $name }
tournament-add = Добавить игрока или бота
tournament-name = Имя
tournament-who = Кто играет
tournament-link-follows = Ссылка для игрока появится в разделе «Ссылки».
tournament-check-in-for = Отметить явку
tournament-replace = Передать место
tournament-replace-about = Новичок получит очки и начатую битву игрока { $name }, а прежняя ссылка перестанет работать. Так
    же можно выручить игрока, потерявшего ссылку.
tournament-withdraw = Снять с турнира
tournament-withdraw-about = Снятому игроку засчитают поражение в недоигранных партиях.
tournament-return = Вернуть в турнир
tournament-result = Внести результат
tournament-result-of = Внести результат: { $pair }
tournament-reason = Причина (её увидят все)
`}),oe({en:`campaign-about = You will be the referee. Each faction has armies that keep their losses and experience from battle to
    battle. The map, if you have one, stays your own.
campaign-start = Start
campaign-template = Save as a template
campaign-file = Start from a campaign file…
campaign-send-links = Send each player their faction's link, from “Links”.
campaign-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
campaign-advance = Move on to { $date }
campaign-advance-about = Every faction gets its income and pays its armies, and the wounded heal.
campaign-rest-about = The armies rest, and wounds heal.
campaign-advance-yes = Move on
campaign-new-note = Write in the chronicle
campaign-new-faction = Add a faction
campaign-new-calendar = Correct the calendar
campaign-calendar-about = Nobody is paid, and nobody heals.
campaign-field-time = Steps since the start
campaign-note-text = What happened
campaign-note-for = Who may read it
campaign-everyone = Everyone
campaign-name = Name
campaign-reason = Why
campaign-chronicle = Chronicle
campaign-whole-chronicle = From the beginning
campaign-details = Details

campaign-money = Treasury { $treasury }. Each step: income { $income }, upkeep { $upkeep }.
campaign-accounts = Correct money or points
campaign-set-points = Correct the points
campaign-field-treasury = Treasury
campaign-field-income = Income
campaign-field-points = Victory points
campaign-raise = Add an army
campaign-army-file = Choose an army file…

campaign-army-money = Price { $price }, upkeep { $upkeep }.
campaign-is-fighting = in a battle
campaign-is-unpaid = unpaid
campaign-is-stood-down = stood down
campaign-is-called-up = being called up
campaign-has-fallen = somebody has fallen
campaign-fallen = fell: the referee will say what became of them
campaign-strength = { $figures }{ $vacancies ->
        [0] {""}
       *[other] {" "}of { $full }
    }{ $wounded ->
        [0] {""}
       *[other] , and { $wounded } wounded
    }
campaign-open-member = Open { $name }
campaign-hire = Hire
campaign-offer = Troops
campaign-offer-price = A unit of { $figures } costs { $price }. The treasury has { $treasury }.
campaign-figures = How many
campaign-unit-name = Name, if you like
campaign-move = Move troops
campaign-move-to = Where to
campaign-new-army = A new army
campaign-more = More…
campaign-stand-down = Stand down: no upkeep, and no fighting
campaign-call-up = Call up
campaign-unite = Take in all of { $name }
campaign-reinforce = Add troops from a file
campaign-rewrite = Rewrite from a file
campaign-disband = Disband

campaign-history = History
campaign-order-replace = Replace losses
campaign-order-split = Split
campaign-order-merge = Merge
campaign-order-rename = Rename
campaign-order-dismiss = Dismiss
campaign-order-correct = Correct the ranks
campaign-order-fate = Say their fate
campaign-refit = Buy the lost gear, for { $price }
campaign-replace-price = All { $figures } cost { $price }.
campaign-merge-with = The unit that joins it
campaign-dismiss-about = They leave for good, and nothing is paid back.

campaign-prisoners = Prisoners
campaign-held = Of { $owner }, held by { $captor }.
campaign-demanded = { $count ->
        [0] Free to go.
       *[other] The ransom is { $sum }.
    }
campaign-demand = Name a ransom
campaign-let-go = Let go
campaign-undemand = Take the offer back
campaign-ransom = Bring home
campaign-strike-off = Strike off
campaign-sum = Ransom
campaign-joins = The army that they join

campaign-battles = Battles
campaign-battle-number = Battle { $number }
campaign-no-battles = None yet.
campaign-past = Earlier battles ({ $count })
campaign-new-challenge = Offer battle
campaign-new-battle = Start a battle
campaign-new-tabletop = Result from a tabletop
campaign-challenge = { $from } offers battle to { $to }
campaign-challenge-about = The battle starts when they accept. Until then they are not told with what army you come.
campaign-accept = Accept
campaign-decline = Refuse
campaign-withdraw = Withdraw
campaign-your-army = Your army
campaign-no-free-army = No army is free.
campaign-enemy = Against
campaign-field = Field
campaign-usual-field = The campaign's own
campaign-first-army = First army
campaign-second-army = Second army
campaign-led-by = Led by
campaign-its-player = Its faction's player
campaign-refereed = I referee it (otherwise a bot does)
campaign-by-hand = Enter the result
campaign-call-off = Call off
campaign-call-off-about = Its armies stay as they were before it.
campaign-settle = It is over: take its result
campaign-losses = Losses of { $army }
campaign-enter = Enter the result
`,ru:`campaign-about = Вы будете судьёй. У каждой фракции есть армии, которые переходят из боя в бой с потерями и опытом. Карту, если она
    нужна, вы ведёте сами.
campaign-start = Начать
campaign-template = Скачать как образец
campaign-file = Начать из файла кампании…
campaign-send-links = Отправьте каждому игроку ссылку его фракции — из раздела «Ссылки».
campaign-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
campaign-advance = Дальше: { $date }
campaign-advance-about = Каждая фракция получит доход и заплатит своим армиям, а раненые подлечатся.
campaign-rest-about = Армии отдохнут, и раны подживут.
campaign-advance-yes = Продолжить
campaign-new-note = Записать в летопись
campaign-new-faction = Добавить фракцию
campaign-new-calendar = Перевести календарь
campaign-calendar-about = Никому не платят, и никто не лечится.
campaign-field-time = Шагов календаря с начала кампании
campaign-note-text = Что произошло
campaign-note-for = Кто может прочесть
campaign-everyone = Все
campaign-name = Название
campaign-reason = Причина
campaign-chronicle = Летопись
campaign-whole-chronicle = С самого начала
campaign-details = Подробности

campaign-money = В казне { $treasury }. За шаг календаря: доход { $income }, содержание { $upkeep }.
campaign-accounts = Исправить деньги или очки
campaign-set-points = Исправить очки
campaign-field-treasury = Казна
campaign-field-income = Доход
campaign-field-points = Победные очки
campaign-raise = Добавить армию
campaign-army-file = Выбрать файл армии…

campaign-army-money = Цена { $price }, содержание { $upkeep }.
campaign-is-fighting = в битве
campaign-is-unpaid = без жалованья
campaign-is-stood-down = распущена по домам
campaign-is-called-up = созывается
campaign-has-fallen = есть павшие
campaign-fallen = среди павших: судьбу решит судья
campaign-strength = { $figures }{ $vacancies ->
        [0] {""}
       *[other] {" "}из { $full }
    }{ $wounded ->
        [0] {""}
       *[other] , раненых { $wounded }
    }
campaign-open-member = Открыть: { $name }
campaign-hire = Нанять
campaign-offer = Войска
campaign-offer-price = Отряд численностью { $figures } стоит { $price }. В казне { $treasury }.
campaign-figures = Сколько
campaign-unit-name = Название (необязательно)
campaign-move = Перевести войска
campaign-move-to = Куда
campaign-new-army = В новую армию
campaign-more = Ещё…
campaign-stand-down = Распустить по домам: не платить и не воевать
campaign-call-up = Созвать
campaign-unite = Присоединить армию «{ $name }»
campaign-reinforce = Добавить войска из файла
campaign-rewrite = Переписать по файлу
campaign-disband = Расформировать

campaign-history = История
campaign-order-replace = Пополнить
campaign-order-split = Разделить
campaign-order-merge = Объединить
campaign-order-rename = Переименовать
campaign-order-dismiss = Отпустить со службы
campaign-order-correct = Исправить численность
campaign-order-fate = Решить судьбу
campaign-refit = Купить потерянное снаряжение за { $price }
campaign-replace-price = Полное пополнение ({ $figures }) стоит { $price }.
campaign-merge-with = Какой отряд вливается
campaign-dismiss-about = Это навсегда, и деньги не вернутся.

campaign-prisoners = Пленные
campaign-held = { $owner }, в плену у фракции «{ $captor }».
campaign-demanded = { $count ->
        [0] Отпускают даром.
       *[other] Выкуп: { $sum }.
    }
campaign-demand = Назначить выкуп
campaign-let-go = Отпустить
campaign-undemand = Отозвать предложение
campaign-ransom = Вернуть домой
campaign-strike-off = Вычеркнуть
campaign-sum = Выкуп
campaign-joins = В какую армию

campaign-battles = Битвы
campaign-battle-number = Битва №{ $number }
campaign-no-battles = Битв пока не было.
campaign-past = Прошлые битвы ({ $count })
campaign-new-challenge = Вызвать на бой
campaign-new-battle = Начать битву
campaign-new-tabletop = Итог игры за столом
campaign-challenge = Вызов: { $from } → { $to }
campaign-challenge-about = Битва начнётся, когда вызов примут. До этого противник не узнает, с какой армией вы идёте.
campaign-accept = Принять
campaign-decline = Отклонить
campaign-withdraw = Отозвать
campaign-your-army = Ваша армия
campaign-no-free-army = Свободных армий нет.
campaign-enemy = Против кого
campaign-field = Поле
campaign-usual-field = Обычное для кампании
campaign-first-army = Первая армия
campaign-second-army = Вторая армия
campaign-led-by = Кто ведёт
campaign-its-player = Игрок этой фракции
campaign-refereed = Сужу я (иначе судит бот)
campaign-by-hand = Внести итог
campaign-call-off = Отменить
campaign-call-off-about = Армии останутся такими, какими были до неё.
campaign-settle = Она окончена: учесть итог
campaign-losses = { $army } — потери
campaign-enter = Внести итог
`});function no({kind:e,token:t}){let n=t.match(/^\w*/)?.[0]??``;return e===`campaign`?n?E(ci,{link:n},n):E(tn,{}):n?E(ca,{link:n},n):E(na,{})}export{no as default};
import{$t as e,At as t,B as n,Bt as r,Dt as i,Et as a,G as o,I as s,Jt as c,K as l,L as u,Lt as d,Mn as f,Nn as p,Ot as m,Pn as h,Pt as g,Qt as _,R as v,Tt as y,U as b,Ut as x,V as S,W as C,an as w,cn as T,ct as E,d as D,dn as ee,en as te,fn as ne,gn as re,in as ie,kn as O,kt as k,ln as A,lt as j,nn as M,ot as N,pn as ae,q as oe,qt as P,sn as se,st as F,tn as I,ut as L,vn as R,wn as ce,wt as z,x as le,xn as ue,z as B}from"./index-CMf1eP1o.js";var de=4e3;function et(e,t){let n=n=>A(`internal/${e}`,{body:{link:t},signal:n}),i=w(n,t),[a,o]=f({}),s=O(0),c=async e=>{let t=++s.current,n=await e;t===s.current&&o({page:n})},l=()=>c(n()).catch(e=>o(({page:t})=>({page:t,failure:se.from(e)}))),d=O(0);p(()=>{o({});let e=()=>document.hidden||d.current>0||l(),t=setInterval(e,de);return document.addEventListener(`visibilitychange`,e),()=>{s.current++,clearInterval(t),document.removeEventListener(`visibilitychange`,e)}},[re.value]);let m=O(null),h=async n=>{let i=JSON.stringify(n);m.current?.text!==i&&(m.current={text:i,request:r()}),d.current++;try{await c(A(`internal/${e}/step`,{body:{link:t,request:m.current.request,action:n}})),m.current=null}finally{d.current--}},g=a.page??i.value,_=a.failure??(a.page?void 0:i.failure),y=g?.status.title,b=g&&V(e,g.seat);I(y),p(()=>{y&&b&&g?.seat.role!==`entrant`&&v({kind:e,token:t,title:y,role:b,plays:g?.seat.role===`member`})},[y,b]);let x=_?.wrongLink??!1;return p(()=>{let n=x&&H(t);x&&u(t),n&&te(`/${e}#${n}`)},[x]),{page:g,isGone:x,problems:_?ee(_):[],step:h,refresh:l}}function V(e,{role:t,name:n}){return R(`league-role-${t}`,{kind:e,name:n??``})}function H(e){return ue(`renewal:${e}`,``)}function tt(e){let t=H(e)||r();return ce(`renewal:${e}`,t),t}async function nt(e,t){let n=tt(t);await A(`internal/league/link`,{body:{link:t,old:t,new:n}}),u(t),te(`/${e}#${n}`)}var rt=[`dm`,`bbcode`,`discord`,`markdown`,`text`],it=15e4;function at(){return x(`div`,{class:`centred stack`,children:[x(`h1`,{children:R(`league-gone`)}),x(`p`,{children:R(`league-gone-about`)}),x(`a`,{class:`button plain`,href:`/`,children:R(`to-front`)})]})}function U(e){let n=ie();return x(h,{children:[x(z,{kind:e.kind,disabled:n.busy,onClick:async()=>(!e.question||await D(e.question))&&n.run(e.run),children:e.children}),x(t,{problems:n.problems})]})}function W({title:e,submit:t,onSubmit:n,onClose:r,children:i}){return x(d,{title:e,onClose:r,children:[i,x(U,{kind:`primary`,run:()=>n().then(r),children:t??e})]})}function G({token:e,children:t}){return e?x(`a`,{class:t?void 0:`button primary`,href:`/battle#${e}`,onClick:()=>s(e,_().mark),children:t??R(`to-battle`)}):x(h,{children:t})}function ot(e){let{library:t,ruleset:n,value:r}=e,[i,a]=f(),o=e=>t.games.find(t=>t.id===e)?.title,s=t.scenarios.filter(e=>!n||e.ruleset===n).map(e=>({value:e.id,label:n?e.title:`${e.title} — ${o(e.ruleset)}`})),c=async t=>{let n=await P(t);a({title:(await T.readScenario(n)).title,text:n}),e.onChange({scenario_text:n})};return x(h,{children:[x(F,{label:e.label,value:r.scenario??(r.scenario_text?`own`:``),options:[...e.usual?[{value:``,label:e.usual}]:[],...s,...i?[{value:`own`,label:i.title}]:[]],onChange:t=>e.onChange(t===`own`?{scenario_text:i?.text}:{scenario:t||void 0})}),x(`div`,{class:`row`,children:x(m,{accept:`.toml,.txt`,onFile:c,children:R(`scenario-file`)})})]})}function st(){return x(`div`,{class:`row`,children:x(m,{accept:``,onFile:async t=>{let r={file:await t.text(),host_key:n.value},{kind:i,token:a}=await A(`internal/league/import`,{body:r,patienceMs:it});e(`/${i}#${a}`)},children:R(`league-import`)})})}function ct({kind:e,link:t,label:n}){return x(`input`,{class:`url`,readOnly:!0,"aria-label":R(`link-of`,{seat:n}),value:M(`/${e}#${t}`),onFocus:e=>e.currentTarget.select()})}function lt(t){let{kind:n,link:r,seat:i,title:a}=t,[o,s]=f(null),l=async()=>{let e={body:{link:r},patienceMs:it};c(`${a}.gunbai-${n}`,await ne(`internal/league/export`,e,e=>e.blob()))},d={title:R(`league-delete`,{kind:n}),about:R(`league-delete-about`),yes:R(`league-delete-yes`)};return x(`div`,{class:`row`,children:[x(z,{onClick:()=>s(`links`),children:R(`links`)}),x(z,{onClick:()=>s(`post`),children:R(`league-post`)}),i.role===`member`&&x(le,{}),i.role===`referee`&&x(h,{children:[x(U,{run:l,children:R(`league-export`)}),x(U,{kind:`quiet`,question:d,run:async()=>{await A(`internal/league/delete`,{body:{link:r}}),u(r),e(`/`)},children:R(`league-delete`,{kind:n})})]}),o===`links`&&x(ut,{...t,onClose:()=>s(null)}),o===`post`&&x(en,{kind:n,link:r,onClose:()=>s(null)})]})}function ut(e){let{kind:t,link:n,seat:a}=e,o={title:R(`replace-confirm`),about:R(`league-replace-about`),yes:R(`replace`)},s=async i=>{if(i===n)return nt(t,n);await A(`internal/league/link`,{body:{link:n,old:i,new:r()}}),await e.refresh()};return x(d,{title:R(`links`),onClose:e.onClose,children:[x(dt,{}),a.links.map(e=>x(y,{title:V(t,e),children:[x(`p`,{children:R(`league-link-${e.token===n&&e.role!==`public`?`own`:e.role}`)}),x(ct,{kind:t,link:e.token,label:V(t,e)}),x(`div`,{class:`row`,children:[x(i,{text:M(`/${t}#${e.token}`),children:R(`copy-link`)}),!1,(a.role===`referee`||e.role===`member`)&&x(U,{kind:`quiet`,question:o,run:()=>s(e.token),children:R(`replace`)})]})]},e.token))]})}function dt(){return/^(localhost|127\.|\[::1\])/.test(location.hostname)?x(k,{children:R(`links-local`)}):null}function en({kind:e,link:n,onClose:r}){let[a,o]=f(`bbcode`),s=w(()=>A(`internal/${e}/post`,{body:{link:n,format:a}}),a),c=s.value??[];return x(d,{title:R(`league-post`),onClose:r,children:[x(`p`,{children:R(`league-post-about`)}),x(F,{label:R(`format`),value:a,options:rt.map(e=>({value:e,label:R(`format-${e}`)})),onChange:o}),x(t,{problems:s.problems}),c.map((e,t)=>x(i,{kind:`primary`,text:s.pending?void 0:e,children:c.length>1?R(`copy-post-of`,{number:t+1,of:c.length}):R(`copy-post`)},t))]})}function tn(){let{value:r,problems:i}=w(()=>Promise.all([T.library(),A(`internal/campaigns`)]),null);if(I(R(`new-campaign`)),!r)return x(t,{problems:i});let[a,o]=r,s=async t=>{let r={...t,host_key:n.value};e(`/campaign#${(await A(`internal/campaigns`,{body:r})).token}`)};return x(`div`,{class:`narrow stack`,children:[x(`h1`,{children:R(`new-campaign`)}),x(`p`,{children:R(`campaign-about`)}),a.needs_host_key&&x(j,{label:R(`host-key`),value:n.value,onChange:n.set}),o.map(({id:e,ruleset:t,title:n,about:r,text:i})=>x(y,{title:n,children:[x(`p`,{class:`faint`,children:a.games.find(e=>e.id===t)?.title}),x(`p`,{children:r}),x(`div`,{class:`row`,children:[x(U,{kind:`primary`,run:()=>s({campaign:e}),children:[R(`campaign-start`),x(`span`,{class:`visually-hidden`,children:[`: `,n]})]}),x(z,{kind:`quiet`,onClick:()=>c(`${e}.toml`,new Blob([i])),children:R(`campaign-template`)})]})]},e)),x(`div`,{class:`row`,children:x(m,{accept:`.toml,.txt`,onFile:async e=>s({campaign_text:await P(e)}),children:R(`campaign-file`)})}),x(st,{})]})}var K=e=>e.seat.role===`referee`,nn=(e,t)=>K(e)||e.status.you===t,q=(e,t)=>e.status.factions.find(e=>e.id===t)?.name??t,J=e=>e.toLocaleString(re.value);function rn(e){return e.status.factions.flatMap(({id:t,name:n,armies:r})=>(r??[]).map(r=>{let i=e.status.you===t?r.sheet.name:`${n}: ${r.sheet.name}`;return{...r,faction:t,label:i}}))}var Y=(e,t)=>rn(e).filter(e=>!e.battle&&(!t||e.faction===t));function X(e,t){let[n,r]=f(``),i=t.find(e=>e.id===n)??t[0],a=t.map(({id:e,label:t})=>({value:e,label:t}));return[i,i?x(F,{label:e,value:i.id,options:a,onChange:r}):x(`p`,{children:R(`campaign-no-free-army`)})]}function Z(e){let[t,n]=f(``);return x(W,{title:e.title,onSubmit:()=>e.step(e.action(t)),onClose:e.onClose,children:[e.children,x(j,{label:R(`campaign-reason`),value:t,onChange:n})]})}function an(e){let{link:n,page:r,step:i,army:a,faction:o,id:s,onClose:c}=e,[l,u]=f(null),p=w(()=>A(`internal/campaign/history`,{body:{link:n,faction:o,member:s}}),s),m=a.sheet.units.find(e=>e.id===s),h=m??a.sheet.characters.find(e=>e.id===s);if(!h)return null;if(l)return x(on,{...e,order:l,name:h.name,unit:m});let _=m!==void 0&&r.has_figures,v=[[`replace`,_&&m.vacancies>0],[`split`,_&&m.figures>1],[`merge`,_&&a.sheet.units.length>1],[`rename`,m!==void 0],[`dismiss`,r.status.has_money||K(r)],[`correct`,_&&K(r)],[`fate`,!m&&K(r)&&r.fates.length>0]];return x(d,{title:h.name,onClose:c,children:[x(`p`,{children:h.about}),e.commands&&x(`div`,{class:`row`,children:[v.map(([e,t])=>t&&x(z,{onClick:()=>u(e),children:R(`campaign-order-${e}`)},e)),m?.refit_price!=null&&x(U,{run:()=>i({do:`change`,army:a.id,change:{kind:`refit`,unit:s}}).then(c),children:R(`campaign-refit`,{price:J(m.refit_price)})})]}),x(`h3`,{children:R(`campaign-history`)}),x(t,{problems:p.problems}),x(g,{blocks:p.value??[],unfolded:!0,more:R(`campaign-reason`)})]})}function on(e){let{page:t,step:n,army:r,id:i,order:a,unit:o,onClose:s}=e,c=r.sheet.units.filter(e=>e.id!==i),{figures:l=0,vacancies:u=0}=o??{},d=a===`replace`?u:a===`split`?l-1:er,[p,m]=f(a===`replace`?u:a===`split`?l>>1:l),[g,_]=f(c[0]?.id??0),[v,y]=f(e.name),[b,S]=f(t.fates[0]?.id??``),C={replace:{kind:`replace`,unit:i,figures:p},split:{kind:`split`,unit:i,figures:p},merge:{kind:`merge`,unit:i,other:g},rename:{kind:`rename`,unit:i,name:v},dismiss:{kind:`dismiss`,member:i},correct:{kind:`correct`,unit:i,figures:p},fate:{kind:`fate`,character:i,fate:b}},w={do:`change`,army:r.id,change:C[a]},T=R(`campaign-order-${a}`),D=x(h,{children:[x(`p`,{children:e.name}),[`replace`,`split`,`correct`].includes(a)&&x(E,{label:R(`campaign-figures`),value:p,min:1,max:d,onChange:m}),a===`replace`&&o?.replace_price!=null&&x(`p`,{children:R(`campaign-replace-price`,{figures:u,price:J(o.replace_price)})}),a===`merge`&&x(F,{label:R(`campaign-merge-with`),value:g,options:c.map(({id:e,name:t,figures:n})=>({value:e,label:`${t} (${n})`})),onChange:_}),a===`rename`&&x(j,{label:R(`campaign-name`),value:v,onChange:y}),a===`dismiss`&&x(`p`,{children:R(`campaign-dismiss-about`)}),a===`fate`&&x(N,{label:T,value:b,options:t.fates.map(({id:e,title:t})=>({value:e,label:t})),onChange:S})]});return a===`correct`||a===`fate`?x(Z,{...e,title:T,action:e=>({...w,reason:e}),children:D}):x(W,{title:T,onSubmit:()=>n(w),onClose:s,children:D})}var sn=1e15;function cn({faction:e,...t}){let[n,r]=f({}),{has_money:i}=t.page.status,a=i?[`treasury`,`income`,`points`]:[`points`];return x(Z,{...t,title:R(i?`campaign-accounts`:`campaign-set-points`),action:t=>({do:`set`,faction:e.id,...n,reason:t}),children:a.map(t=>x(E,{label:R(`campaign-field-${t}`),value:n[t]??e[t]??0,min:t===`points`?-1e15:0,max:sn,onChange:e=>r({...n,[t]:e})},t))})}function ln(e){let[t,n]=f(e.page.status.time);return x(Z,{...e,title:R(`campaign-new-calendar`),action:e=>({do:`set_time`,time:t,reason:e}),children:[x(`p`,{children:R(`campaign-calendar-about`)}),x(E,{label:R(`campaign-field-time`),value:t,min:0,max:1e6,onChange:n})]})}function un({step:e,onClose:t}){let[n,r]=f(``);return x(W,{title:R(`campaign-new-faction`),onSubmit:()=>e({do:`found`,name:n}),onClose:t,children:x(j,{label:R(`campaign-name`),value:n,onChange:r})})}function dn({page:e,step:t,onClose:n}){let[r,i]=f(``),[a,o]=f(``),s=[{id:``,name:R(`campaign-everyone`)},...e.status.factions];return x(W,{title:R(`campaign-new-note`),onSubmit:()=>t({do:`note`,text:r,faction:a||null}),onClose:n,children:[x(`label`,{class:`field`,children:[x(`span`,{children:R(`campaign-note-text`)}),x(`textarea`,{rows:4,value:r,onInput:e=>i(e.currentTarget.value)})]}),x(F,{label:R(`campaign-note-for`),value:a,options:s.map(({id:e,name:t})=>({value:e,label:t})),onChange:o})]})}function Q(e){let[t,n]=f({name:``,text:``}),r=async e=>n({name:e.name,text:await P(e)});return x(Z,{...e,action:n=>e.action(t.text,n),children:x(`div`,{class:`row`,children:[x(m,{accept:`.toml,.txt,.csv`,onFile:r,children:R(`campaign-army-file`)}),x(`span`,{children:t.name})]})})}var er=1e6;function tr(e){let{page:t,army:n,faction:r}=e,{sheet:i}=n,[o,s]=f(null),c={...e,onClose:()=>s(null)},l=nn(t,r)&&!n.battle,u=(e,t,n,r)=>x(`li`,{children:[x(`div`,{children:[t,` `,r&&x(`b`,{children:r}),x(`p`,{class:`faint`,children:n})]}),x(z,{kind:`quiet`,icon:`right`,label:R(`campaign-open-member`,{name:t}),onClick:()=>s(e)})]},e);return x(`details`,{class:`army`,open:!K(t),children:[x(`summary`,{children:[x(`b`,{children:i.name}),` `,n.battle&&x(a,{tone:`seal`,children:R(`campaign-is-fighting`)}),i.unpaid&&x(a,{tone:`bad`,children:R(`campaign-is-unpaid`)}),i.duty!==`active`&&x(a,{children:R(`campaign-is-${i.duty}`)}),i.characters.some(({fallen:e})=>e)&&x(a,{tone:`bad`,children:R(`campaign-has-fallen`)})]}),x(`div`,{class:`stack`,children:[x(`p`,{class:`faint`,children:[t.status.has_money&&R(`campaign-army-money`,{price:J(n.price),upkeep:J(n.upkeep)}),` `,i.about]}),x(`ul`,{class:`list`,children:[i.units.map(({id:e,name:n,about:r,figures:i,wounded:a,vacancies:o})=>{let s=R(`campaign-strength`,{figures:i,wounded:a,vacancies:o,full:i+a+o});return u(e,n,r,t.has_figures?s:void 0)}),i.characters.map(({id:e,name:t,about:n,fallen:r})=>u(e,t,n,r?R(`campaign-fallen`):void 0))]}),l&&x(`div`,{class:`row`,children:[n.offers.length>0&&(t.status.has_money||K(t))&&x(z,{icon:`plus`,onClick:()=>s(`hire`),children:R(`campaign-hire`)}),x(z,{onClick:()=>s(`move`),children:R(`campaign-move`)}),x(z,{kind:`quiet`,onClick:()=>s(`more`),children:R(`campaign-more`)})]})]}),typeof o==`number`&&x(an,{...c,id:o,commands:l}),o===`hire`&&x(rr,{...c}),o===`move`&&x(ir,{...c}),o===`more`&&x(nr,{...c,onOpen:s}),o===`reinforce`&&x(Q,{...c,title:R(`campaign-reinforce`),action:(e,t)=>({do:`change`,army:n.id,change:{kind:`add`,file:e},free:!0,reason:t})}),o===`rewrite`&&x(Q,{...c,title:R(`campaign-rewrite`),action:(e,t)=>({do:`rewrite`,army:n.id,file:e,reason:t})}),o===`disband`&&x(Z,{...c,title:R(`campaign-disband`),action:e=>({do:`disband`,army:n.id,reason:e})})]})}function nr({link:e,page:t,step:n,army:r,faction:i,onClose:a,onOpen:o}){let s=e=>n({do:`change`,army:r.id,change:e}).then(a);return x(d,{title:r.sheet.name,onClose:a,children:[t.stands_down&&x(U,{run:()=>s({kind:r.active?`stand_down`:`call_up`}),children:R(r.active?`campaign-stand-down`:`campaign-call-up`)}),Y(t,i).filter(({id:e})=>e!==r.id).map(({id:e,sheet:t})=>x(U,{run:()=>n({do:`unite`,army:r.id,other:e}).then(a),children:R(`campaign-unite`,{name:t.name})},e)),x(U,{run:async()=>{let t=await A(`internal/campaign/army`,{body:{link:e,army:r.id}});c(`${r.sheet.name}.toml`,new Blob([t]))},children:R(`league-export`)}),K(t)&&[`reinforce`,`rewrite`,`disband`].map(e=>x(z,{onClick:()=>o(e),children:R(`campaign-${e}`)},e))]})}function rr({page:e,step:t,army:n,faction:r,onClose:i}){let[a,o]=f(n.offers[0]?.id??``),[s,c]=f(null),[l,u]=f(``),d=n.offers.find(e=>e.id===a),p=e.status.factions.find(({id:e})=>e===r)?.treasury??0;return x(W,{title:R(`campaign-hire`),onSubmit:()=>t({do:`change`,army:n.id,change:{kind:`hire`,offer:a,figures:s,name:l}}),onClose:i,children:[x(F,{label:R(`campaign-offer`),value:a,options:n.offers.map(({id:e,name:t})=>({value:e,label:t})),onChange:e=>{o(e),c(null)}}),x(`p`,{class:`faint`,children:d?.about}),d&&e.has_figures&&x(E,{label:R(`campaign-figures`),value:s??d.figures,min:1,max:1e6,onChange:c}),x(j,{label:R(`campaign-unit-name`),value:l,onChange:u}),d?.price!=null&&x(`p`,{children:R(`campaign-offer-price`,{figures:d.figures,price:J(d.price),treasury:J(p)})})]})}function ir({page:e,step:t,army:n,faction:r,onClose:i}){let[a,o]=f([]),[s,c]=f(``),[l,u]=f(``),d=Y(e,r).filter(({id:e})=>e!==n.id);return x(W,{title:R(`campaign-move`),onSubmit:()=>t(s?{do:`transfer`,army:n.id,members:a,to:s}:{do:`detach`,army:n.id,members:a,name:l}),onClose:i,children:[[...n.sheet.units,...n.sheet.characters].map(({id:e,name:t})=>x(L,{label:t,value:a.includes(e),onChange:t=>o(t?[...a,e]:a.filter(t=>t!==e))},e)),x(N,{label:R(`campaign-move-to`),value:s,options:[{value:``,label:R(`campaign-new-army`)},...d.map(({id:e,sheet:t})=>({value:e,label:t.name}))],onChange:c}),!s&&x(j,{label:R(`campaign-name`),value:l,onChange:u})]})}var $={tolls:{},fates:{}};function ar({tolls:e,fates:t}){return{units:Object.entries(e).map(([e,t])=>({unit:Number(e),toll:t})),characters:Object.entries(t).map(([e,t])=>({character:Number(e),fate:t})),hostages:0}}function or({page:e,step:t,armies:n,onClose:r}){let i=n?rn(e).filter(({id:e})=>n.includes(e)):Y(e),[a,o]=X(R(`campaign-first-army`),i),[s,c]=X(R(`campaign-second-army`),i.filter(({faction:e})=>e!==a?.faction)),[l,u]=f(``),[d,p]=f({}),[m,h]=f(``),g=[a,s].filter(e=>e!==void 0),_=g.some(({id:e})=>e===l)?l:``,[v,y]=[a?.id??``,s?.id??``];return x(W,{title:R(`campaign-new-tabletop`),submit:R(`campaign-enter`),onSubmit:()=>t({do:`result`,armies:[v,y],winner:_||null,losses:[ar(d[v]??$),ar(d[y]??$)],reason:m}),onClose:r,children:[o,c,x(N,{label:R(`league-winner`),value:_,options:[...g.map(({id:e,label:t})=>({value:e,label:t})),{value:``,label:R(`league-draw`)}],onChange:u}),g.map(t=>x(sr,{page:e,army:t,typed:d[t.id]??$,onChange:e=>p({...d,[t.id]:e})},t.id)),n&&x(j,{label:R(`campaign-reason`),value:m,onChange:h})]})}function sr({page:e,army:t,typed:n,onChange:r}){let i=(e,t,i)=>r({...n,tolls:{...n.tolls,[e]:{...n.tolls[e],[t]:i}}});return x(`section`,{class:`stack`,children:[x(`h3`,{children:R(`campaign-losses`,{army:t.label})}),t.sheet.units.filter(({figures:e})=>e>0).map(({id:t,name:r,figures:a})=>x(`details`,{children:[x(`summary`,{children:e.has_figures?`${r} (${a})`:r}),x(`div`,{class:`grid`,children:[e.counts.map(({id:r,title:o})=>x(E,{label:o,value:n.tolls[t]?.[r]??0,min:0,max:e.has_figures?a:er,onChange:e=>i(t,r,e)},r)),e.flags.map(({id:e,title:r})=>x(L,{label:r,value:n.tolls[t]?.[e]===1,onChange:n=>i(t,e,Number(n))},e))]})]},t)),e.fates.length>1&&t.sheet.characters.map(({id:t,name:i,fallen:a})=>x(F,{label:i,value:n.fates[t]??(a?`fallen`:`unharmed`),options:e.fates.map(({id:e,title:t})=>({value:e,label:t})),onChange:e=>r({...n,fates:{...n.fates,[t]:e}})},t))]})}var cr=[0,600,o,12*o,C,2*C,3*C,7*C];function lr(e){let{page:t}=e,{battles:n,challenges:r,you:i}=t.status,[a,o]=f(null),s={...e,onClose:()=>o(null)},c=n.filter(({settled:e})=>e).toReversed(),l=K(t)?[`battle`,`tabletop`]:i?[`challenge`]:[];return x(y,{title:R(`campaign-battles`),children:[n.length+r.length===0&&x(`p`,{class:`faint`,children:R(`campaign-no-battles`)}),x(`ul`,{class:`list wrapping`,children:[r.map(t=>x(dr,{...e,challenge:t},t.id)),n.map(t=>!t.settled&&x(ur,{...e,battle:t},t.id))]}),x(`div`,{class:`row`,children:l.map(e=>x(z,{onClick:()=>o(e),children:R(`campaign-new-${e}`)},e))}),c.length>0&&x(`details`,{children:[x(`summary`,{children:R(`campaign-past`,{count:c.length})}),x(`ul`,{class:`list`,children:c.map(t=>x(ur,{...e,battle:t},t.id))})]}),a===`challenge`&&x(ti,{...s}),a===`battle`&&x(ni,{...s}),a===`tabletop`&&x(or,{...s})]})}function ur({battle:e,...t}){let{page:n,step:r}=t,[i,a]=f(null),o={...t,onClose:()=>a(null)},s=n.seat.battles[e.id],c=e.factions.join(` — `);return x(`li`,{children:[x(`div`,{children:[x(G,{token:e.settled?s:void 0,children:c}),x(`p`,{class:`faint`,children:[e.id,e.date,e.field,e.standing].filter(Boolean).join(` · `)})]}),!e.settled&&x(G,{token:s}),K(n)&&!e.settled&&x(h,{children:[x(z,{kind:`quiet`,onClick:()=>a(`tabletop`),children:R(`campaign-by-hand`)}),x(z,{kind:`quiet`,onClick:()=>a(`call-off`),children:R(`campaign-call-off`)})]}),i===`tabletop`&&x(or,{...o,armies:e.armies}),i===`call-off`&&x(Z,{...o,title:R(`campaign-call-off`),action:t=>({do:`call_off`,battle:e.id,reason:t}),children:[x(`p`,{children:R(`campaign-call-off-about`)}),x(U,{kind:`quiet`,run:()=>r({do:`settle`}).then(o.onClose),children:R(`campaign-settle`)})]})]})}function dr({challenge:e,page:t,step:n}){let{id:r,from:i,to:a,field:o,allowance:s}=e,[c,u]=f(!1),[d,p]=X(R(`campaign-your-army`),Y(t,a));return x(`li`,{children:[x(`div`,{children:[R(`campaign-challenge`,{from:q(t,i),to:q(t,a)}),x(`p`,{class:`faint`,children:[o,s!==null&&` · ${R(`deadline-allowance`)}: ${l(s)}`]})]}),nn(t,a)&&x(z,{kind:`primary`,onClick:()=>u(!0),children:R(`campaign-accept`)}),x(U,{kind:`quiet`,run:()=>n({do:`decline`,challenge:r}),children:R(t.status.you===i?`campaign-withdraw`:`campaign-decline`)}),c&&x(W,{title:R(`campaign-accept`),onSubmit:()=>n({do:`accept`,challenge:r,army:d?.id??``}),onClose:()=>u(!1),children:p})]})}function ei({value:e,onChange:t}){let n=cr.map(e=>({value:e,label:e?l(e):R(`deadline-no-allowance`)}));return x(F,{label:R(`deadline-allowance`),value:e,options:n,onChange:t})}function ti({page:e,step:t,onClose:n}){let{value:r}=w(T.library,null),{factions:i,you:a,ruleset:o}=e.status,s=i.filter(({id:e})=>e!==a),[c,l]=X(R(`campaign-your-army`),Y(e,a??``)),[u,d]=f(s[0]?.id??``),[p,m]=f(``),[h,g]=f(0),_=[{id:``,title:R(`campaign-usual-field`)},...(r?.scenarios??[]).filter(e=>e.ruleset===o)];return x(W,{title:R(`campaign-new-challenge`),onSubmit:()=>t({do:`challenge`,army:c?.id??``,enemy:u,scenario:p||null,allowance:h||null}),onClose:n,children:[x(`p`,{children:R(`campaign-challenge-about`)}),l,x(F,{label:R(`campaign-enemy`),value:u,options:s.map(({id:e,name:t})=>({value:e,label:t})),onChange:d}),x(F,{label:R(`campaign-field`),value:p,options:_.map(({id:e,title:t})=>({value:e,label:t})),onChange:m}),x(ei,{value:h,onChange:g})]})}function ni({page:e,step:t,onClose:n}){let{value:r}=w(T.library,null),i=Y(e),[a,o]=X(R(`campaign-first-army`),i),[s,c]=X(R(`campaign-second-army`),i.filter(({faction:e})=>e!==a?.faction)),[l,u]=f([B,B]),[d,p]=f({}),[m,h]=f(!0),[g,_]=f(0),v=e=>l[e]===`person`?null:l[e]??null,y=()=>t({do:`battle`,armies:[a?.id??``,s?.id??``],...d,bots:[v(0),v(1)],unrefereed:!m,allowance:g||null}),b=[{value:B,label:R(`campaign-its-player`)},...(r?.bots??[]).map(S)];return x(W,{title:R(`campaign-new-battle`),onSubmit:y,onClose:n,children:[[o,c].map((e,t)=>x(`div`,{class:`grid`,children:[e,x(F,{label:R(`campaign-led-by`),value:l[t]??`person`,options:b,onChange:e=>u(l.with(t,e))})]},t)),r&&x(ot,{label:R(`campaign-field`),library:r,ruleset:e.status.ruleset,usual:R(`campaign-usual-field`),value:d,onChange:p}),x(ei,{value:g,onChange:_}),x(L,{label:R(`campaign-refereed`),value:m,onChange:h})]})}function ri(e){let{page:t}=e,{prisoners:n,you:r,has_money:i}=t.status,[a,o]=f(null),s=n.find(({id:e})=>e===a?.id),c=s&&{...e,prisoner:s,onClose:()=>o(null)};return x(y,{title:R(`campaign-prisoners`),children:[x(`ul`,{class:`list wrapping`,children:n.map(({id:e,name:n,owner:a,captor:s,ransom:c})=>{let l=[r===s&&(i?`demand`:`let-go`),(K(t)||r===a&&c!==null)&&`ransom`,K(t)&&`strike-off`];return x(`li`,{children:[x(`div`,{children:[n,x(`p`,{class:`faint`,children:[R(`campaign-held`,{owner:q(t,a),captor:q(t,s)}),` `,c!==null&&R(`campaign-demanded`,{count:c,sum:J(c)})]})]}),l.map(t=>t&&x(z,{kind:`quiet`,onClick:()=>o({id:e,what:t}),children:R(`campaign-${t}`)},t))]},e)})}),c&&(a?.what===`demand`||a?.what===`let-go`)&&x(ii,{...c}),c&&a?.what===`ransom`&&x(ai,{...c}),c&&a?.what===`strike-off`&&x(Z,{...c,title:R(`campaign-strike-off`),action:e=>({do:`strike_off`,prisoner:c.prisoner.id,reason:e})})]})}function ii({page:e,step:t,prisoner:n,onClose:r}){let{has_money:i}=e.status,[a,o]=f(n.ransom??(i?n.price:0)),s=e=>t({do:`demand`,prisoner:n.id,ransom:e});return x(W,{title:R(i?`campaign-demand`:`campaign-let-go`),onSubmit:()=>s(a),onClose:r,children:[x(`p`,{children:n.name}),i&&x(E,{label:R(`campaign-sum`),value:a,min:0,max:1e15,onChange:o}),n.ransom!==null&&x(U,{kind:`quiet`,run:()=>s(null).then(r),children:R(`campaign-undemand`)})]})}function ai({page:e,step:t,prisoner:n,onClose:r}){let[i,a]=f(n.ransom??0),[o,s]=X(R(`campaign-joins`),Y(e,n.owner));return x(W,{title:R(`campaign-ransom`),onSubmit:()=>t({do:`ransom`,prisoner:n.id,sum:i,army:o?.id??``}),onClose:r,children:[x(`p`,{children:n.name}),K(e)&&e.status.has_money?x(E,{label:R(`campaign-sum`),value:i,min:0,max:sn,onChange:a}):x(`p`,{children:R(`campaign-demanded`,{count:i,sum:J(i)})}),s]})}function oi({link:e}){let{page:n,isGone:r,problems:i,step:o,refresh:s}=et(`campaign`,e);if(r)return x(at,{});if(!n)return x(t,{problems:i});let{seat:c,status:l}=n,u={link:e,page:n,step:o},d=l.factions.filter(({armies:e})=>e);return x(`div`,{class:`league stack`,children:[x(`h1`,{children:l.title}),x(`p`,{class:`faint`,children:[x(a,{children:V(`campaign`,c)}),` `,l.time===0&&l.about]}),x(t,{problems:i}),x(si,{...u}),x(lt,{kind:`campaign`,link:e,seat:c,title:l.title,refresh:s}),x(lr,{...u}),l.prisoners.length>0&&x(ri,{...u}),d.toSorted((e,t)=>Number(t.id===l.you)-Number(e.id===l.you)).map(e=>x(ci,{...u,faction:e},e.id)),x(li,{...u})]})}function si(e){let{status:t}=e.page,[n,r]=f(null),i={...e,onClose:()=>r(null)},a=R(`campaign-advance`,{date:t.next_date}),o=R(t.has_money?`campaign-advance-about`:`campaign-rest-about`);return x(y,{title:t.date,children:[x(`ul`,{class:`list`,children:t.factions.toSorted((e,t)=>t.points-e.points).map(({id:e,name:t,points:n})=>x(`li`,{children:[x(`span`,{children:t}),x(`b`,{children:R(`campaign-points`,{points:n})})]},e))}),K(e.page)&&x(h,{children:[t.time===0&&t.battles.length===0&&x(`p`,{class:`faint`,children:R(`campaign-send-links`)}),x(`div`,{class:`row`,children:[x(U,{kind:`primary`,question:{title:a,about:o,yes:R(`campaign-advance-yes`)},run:()=>e.step({do:`advance`}),children:a}),[`note`,`faction`,`calendar`].map(e=>x(z,{kind:`quiet`,onClick:()=>r(e),children:R(`campaign-new-${e}`)},e))]})]}),n===`note`&&x(dn,{...i}),n===`faction`&&x(un,{...i}),n===`calendar`&&x(ln,{...i})]})}function ci({faction:e,...t}){let[n,r]=f(null),i={...t,onClose:()=>r(null)},a=e.armies??[],o=a.reduce((e,t)=>e+t.upkeep,0),s={treasury:J(e.treasury??0),income:J(e.income??0),upkeep:J(o)};return x(y,{title:e.name,children:[t.page.status.has_money&&x(`p`,{class:`treasury`,children:R(`campaign-money`,s)}),K(t.page)&&x(`div`,{class:`row`,children:[x(z,{kind:`quiet`,onClick:()=>r(`accounts`),children:R(t.page.status.has_money?`campaign-accounts`:`campaign-set-points`)}),x(z,{kind:`quiet`,onClick:()=>r(`army`),children:R(`campaign-raise`)})]}),a.map(n=>x(tr,{...t,army:n,faction:e.id},n.id)),n===`accounts`&&x(cn,{...i,faction:e}),n===`army`&&x(Q,{...i,title:R(`campaign-raise`),action:(t,n)=>({do:`raise`,faction:e.id,file:t,reason:n})})]})}function li({link:e,page:n}){let[r,i]=f(!1),a=w(r?()=>A(`internal/campaign/chronicle`,{body:{link:e}}):null,null);return x(y,{title:R(`campaign-chronicle`),children:[x(g,{blocks:n.latest,more:R(`campaign-details`)}),x(`div`,{class:`row`,children:x(z,{onClick:()=>i(!0),children:R(`campaign-whole-chronicle`)})}),r&&x(d,{wide:!0,title:R(`campaign-chronicle`),onClose:()=>i(!1),children:[x(t,{problems:a.problems}),x(g,{blocks:a.value??[],more:R(`campaign-details`)})]})]})}var ui=[0,600,1800,o,6*o,C,2*C,3*C,7*C],di=[0,1,2,3,4,5,6,7,8,9,10,11];function ea(){let{value:e,problems:n}=w(T.library,null);return I(R(`new-tournament`)),e?x(ta,{library:e}):x(t,{problems:n})}function ta({library:t}){let[r,i]=f(``),[a,o]=f({scenario:t.scenarios[0]?.id}),[s,c]=f(!1),[u,d]=f(`round-robin`),[p,m]=f(0),[h,g]=f(!1),[_,v]=f(2*C),[S,w]=f({allowance:2*C,late:`draft`}),[T,E]=f(!1);return x(`div`,{class:`narrow stack`,children:[x(`h1`,{children:R(`new-tournament`)}),x(y,{children:[x(j,{label:R(`tournament-title`),value:r,onChange:i}),x(ot,{label:R(`scenario`),library:t,value:a,onChange:o}),x(L,{label:R(`tournament-new-fields`),value:s,onChange:c}),x(N,{label:R(`tournament-system`),value:u,options:[`round-robin`,`swiss`].map(e=>({value:e,label:R(`tournament-${e}`)})),onChange:d}),x(`p`,{class:`faint`,children:R(`tournament-${u}-about`)}),u===`swiss`&&x(F,{label:R(`tournament-rounds`),value:p,options:di.map(e=>({value:e,label:e?`${e}`:R(`tournament-enough-rounds`)})),onChange:m}),x(L,{label:R(`tournament-both-sides`),value:h,onChange:g})]}),x(y,{title:R(`tournament-absentees`),children:[x(F,{label:R(`tournament-grace`),value:_,options:ui.map(e=>({value:e,label:e?l(e):R(`tournament-no-grace`)})),onChange:v}),_>0&&x(`p`,{class:`faint`,children:R(`tournament-grace-about`)}),x(b,{terms:S,onChange:w}),x(L,{label:R(`tournament-refereed`),value:T,onChange:E}),x(`p`,{class:`faint`,children:R(T?`tournament-refereed-about`:`tournament-unrefereed-about`)})]}),t.needs_host_key&&x(j,{label:R(`host-key`),value:n.value,onChange:n.set}),x(U,{kind:`primary`,run:async()=>{let t={...a,title:r,new_fields:s,system:u,rounds:u===`swiss`&&p||null,both_sides:h,grace:_||null,allowance:S.allowance||null,late:S.late,refereed:T,host_key:n.value};e(`/tournament#${(await A(`internal/tournaments`,{body:t})).token}`)},children:R(`tournament-open`)}),x(st,{})]})}function na({page:{seat:e,status:t},step:n}){let[r,i]=f(null),[o,s]=f(!1),c=e.role===`referee`,l=t.standings.find(e=>e.player===r);return x(y,{title:R(`tournament-players`),children:[t.standings.length===0&&x(`p`,{class:`faint`,children:R(`tournament-nobody`)}),x(`ul`,{class:`list`,children:t.standings.map(({player:e,bot:t,withdrawn:n,awaited:r})=>x(`li`,{children:[x(`div`,{children:[e,` `,t&&x(a,{children:R(`tournament-is-bot`)}),n&&x(a,{tone:`bad`,children:R(`tournament-is-out`)}),r&&x(a,{tone:`seal`,children:R(`tournament-is-awaited`)})]}),c&&x(z,{kind:`quiet`,icon:`pen`,label:R(`tournament-manage`,{name:e}),onClick:()=>i(e)})]},e))}),c&&t.round===0&&x(`div`,{class:`row`,children:x(z,{icon:`plus`,onClick:()=>s(!0),children:R(`tournament-add`)})}),o&&x(ia,{step:n,onClose:()=>s(!1)}),l&&x(ra,{standing:l,step:n,onClose:()=>i(null)})]})}function ra({standing:e,step:t,onClose:n}){let{player:r,withdrawn:i,awaited:a}=e,[o,s]=f(!1);return o?x(ia,{player:r,step:t,onClose:n}):x(d,{title:r,onClose:n,children:[a&&x(U,{run:()=>t({do:`check_in`,player:r}).then(n),children:R(`tournament-check-in-for`)}),x(z,{onClick:()=>s(!0),children:R(`tournament-replace`)}),x(U,{run:()=>t({do:i?`return`:`withdraw`,player:r}).then(n),children:R(i?`tournament-return`:`tournament-withdraw`)}),!i&&x(`p`,{class:`faint`,children:R(`tournament-withdraw-about`)})]})}function ia({player:e,step:t,onClose:n}){let{value:r}=w(T.library,null),[i,a]=f(e??``),[o,s]=f(B),c=o===`person`?null:o;return x(W,{title:R(e?`tournament-replace`:`tournament-add`),onSubmit:()=>t(e?{do:`replace`,player:e,name:i,bot:c}:{do:`add`,name:i,bot:c}),onClose:n,children:[e&&x(`p`,{children:R(`tournament-replace-about`,{name:e})}),x(j,{label:R(`tournament-name`),value:i,onChange:a}),x(F,{label:R(`tournament-who`),value:o,options:[B,...r?.bots??[]].map(S),onChange:s}),!c&&x(`p`,{class:`faint`,children:R(`tournament-link-follows`)})]})}function aa({match:e,step:t,onClose:n}){let[r,i]=f(e.winner??e.players[0]??null),[a,o]=f(``),s=e.players.map(e=>({value:e,label:e}));return x(W,{title:R(`tournament-result`),onSubmit:()=>t({do:`result`,id:e.id,winner:r,reason:a}),onClose:n,children:[x(N,{label:R(`league-winner`),value:r,options:[...s,{value:null,label:R(`league-draw`)}],onChange:i}),x(j,{label:R(`tournament-reason`),value:a,onChange:o})]})}function oa({link:e}){let{page:n,isGone:r,problems:i,step:o,refresh:s}=et(`tournament`,e);if(r)return x(at,{});if(!n)return x(t,{problems:i});let{seat:c,status:l}=n,u={page:n,step:o},d=Array.from({length:Math.max(0,l.round-1)},(e,t)=>t+1);return x(`div`,{class:`league stack`,children:[x(`h1`,{children:l.title}),x(`p`,{class:`faint`,children:[l.terms,` `,x(a,{children:V(`tournament`,c)})]}),x(k,{tone:l.finished?`good`:`plain`,children:l.progress}),x(t,{problems:i}),c.role===`entrant`&&x(sa,{link:e,page:n}),c.role===`invited`&&x(y,{title:R(`tournament-invited`,{name:c.name??``}),children:[x(`p`,{children:R(`tournament-invited-about`)}),x(U,{kind:`primary`,run:()=>nt(`tournament`,e),children:R(`tournament-accept`)})]}),c.role===`member`&&!l.finished&&x(la,{...u}),c.role===`referee`&&l.round===0&&x(ca,{...u}),l.round>0&&x(y,{title:R(`tournament-round`,{round:l.round}),children:[l.check_in_until!==null&&x(ua,{...u,until:l.check_in_until}),x(da,{...u,round:l.round})]}),n.tables.length>0&&x(y,{children:x(g,{blocks:n.tables})}),(l.round===0||c.role===`referee`&&!l.finished)&&x(na,{...u}),d.toReversed().map(e=>x(`details`,{class:`card`,children:[x(`summary`,{children:R(`tournament-round`,{round:e})}),x(da,{...u,round:e})]},e)),x(lt,{kind:`tournament`,link:e,seat:c,title:l.title,refresh:s})]})}function sa({link:t,page:{status:n}}){let[r,i]=f(``),a=function(e){let t=H(e);return w(t?()=>A(`internal/tournament`,{body:{link:t}}).then(()=>t):null,null).value}(t);return a?x(`a`,{class:`button primary`,href:`/tournament#${a}`,children:R(`tournament-to-own`)}):n.round>0?null:x(y,{title:R(`tournament-join`),children:[x(j,{label:R(`tournament-your-name`),value:r,onChange:i}),x(U,{kind:`primary`,run:async()=>{let i=tt(t);await A(`internal/tournament/join`,{body:{link:t,name:r,token:i}}),v({kind:`tournament`,token:i,title:n.title,role:r}),e(`/tournament#${i}`)},children:R(`tournament-join`)})]})}function ca({page:{seat:e,status:t},step:n}){let r=e.links.find(({role:e})=>e===`entrant`)?.token??``;return x(y,{title:R(`tournament-gather`),children:[x(`p`,{children:R(`tournament-gather-about`)}),x(dt,{}),x(ct,{kind:`tournament`,link:r,label:R(`league-role-entrant`)}),x(`div`,{class:`row`,children:[x(i,{text:M(`/tournament#${r}`),children:R(`copy-link`)}),x(`a`,{class:`button plain`,href:`/tournament#${r}`,children:R(`tournament-play-too`)})]}),x(U,{kind:`primary`,run:()=>n({do:`begin`}),children:R(`tournament-begin`,{players:t.standings.length})})]})}function la({page:{seat:e,status:t},step:n}){let r=e.name??``,i=t.standings.find(e=>e.player===r);if(!i||i.withdrawn)return x(k,{children:R(`tournament-you-left`)});let a=t.matches.filter(({finished:e,players:t})=>!e&&t.includes(r)),o={title:R(`tournament-leave`),about:R(`tournament-leave-about`),yes:R(`tournament-leave`)};return x(y,{title:R(`tournament-yours`),children:[a.length===0&&x(`p`,{children:R(t.round?`tournament-wait-round`:`tournament-wait-start`)}),a.map(({id:t,players:n,sides:a,started:o,standing:s})=>{let c=n.indexOf(r);return x(`div`,{class:`row`,children:[x(`p`,{children:[R(`tournament-against`,{side:a[c]??``,enemy:n[1-c]??``}),` `,!o&&!i.awaited&&x(`span`,{class:`faint`,children:[`(`,s,`)`]})]}),x(G,{token:e.battles[t]})]},t)}),x(`div`,{class:`row`,children:[i.awaited&&x(U,{kind:`primary`,run:()=>n({do:`check_in`,player:r}),children:R(`tournament-check-in`)}),x(U,{kind:`quiet`,question:o,run:()=>n({do:`withdraw`,player:r}),children:R(`tournament-leave`)})]})]})}function ua({page:e,step:t,until:n}){return x(`div`,{class:`row`,children:[x(`p`,{children:R(`tournament-check-in-until`,{time:oe(n)})}),e.seat.role===`referee`&&[3600,86400].map(e=>x(U,{kind:`quiet`,run:()=>t({do:`extend`,seconds:e}),children:R(`tournament-extend`,{length:l(e)})},e))]})}function da({page:e,step:t,round:n}){let{seat:r,status:i}=e,[a,o]=f(null),s=i.byes[n-1];return x(h,{children:[x(`ul`,{class:`list`,children:i.matches.filter(e=>e.round===n).map(e=>{let t=e.players.join(` — `);return x(`li`,{children:[x(`div`,{children:[x(G,{token:r.battles[e.id],children:t}),x(`p`,{class:`faint`,children:e.standing})]}),r.role===`referee`&&x(z,{kind:`quiet`,icon:`pen`,label:R(`tournament-result-of`,{pair:t}),onClick:()=>o(e)})]},e.id)})}),s&&x(`p`,{class:`faint`,children:R(`tournament-bye`,{name:s})}),a&&x(aa,{match:a,step:t,onClose:()=>o(null)})]})}ae({en:`## Both kinds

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
league-post-about = Положение дел — только то, что можно знать всем.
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
tournament-new-fields = В каждом туре новое поле этой игры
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
tournament-refereed = Я сужу битвы
tournament-refereed-about = Вы видите все тайны, и битва ждёт вас всякий раз, когда по правилам нужен судья.
tournament-unrefereed-about = Судит бот, тайн не видит никто, так что вы тоже можете играть.
tournament-open = Открыть запись
tournament-gather = Соберите игроков
tournament-gather-about = Отправьте всем одну эту ссылку. Когда все запишутся, начинайте: дальше туры пойдут сами.
tournament-play-too = Записаться самому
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
tournament-check-in-until = Отметиться можно до { $time }.
tournament-extend = Продлить: { $length }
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
tournament-withdraw-about = В недоигранных партиях ему засчитают поражение.
tournament-return = Вернуть в турнир
tournament-result = Внести результат
tournament-result-of = Внести результат: { $pair }
tournament-reason = Причина (её увидят все)
`}),ae({en:`campaign-about = You will be the referee. Each faction has armies that keep their losses and experience from battle to
    battle. The map, if you have one, stays your own.
campaign-start = Start
campaign-template = Save its file, to make your own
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
campaign-fallen = (fell: the referee will say what became of them)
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
campaign-offer-price = { $figures } cost { $price }. The treasury has { $treasury }.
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
`,ru:`campaign-about = Вы будете судьёй. У каждой фракции есть армии, которые несут потери и опыт из боя в бой. Карта, если она
    нужна, остаётся за вами.
campaign-start = Начать
campaign-template = Скачать файл, чтобы сделать свою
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
campaign-advance-yes = Сделать шаг
campaign-new-note = Записать в летопись
campaign-new-faction = Добавить фракцию
campaign-new-calendar = Перевести календарь
campaign-calendar-about = Никому не платят, и никто не лечится.
campaign-field-time = Шагов с начала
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
campaign-fallen = (среди павших: судьбу решит судья)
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
campaign-unit-name = Название, если хотите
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
campaign-order-merge = Слить
campaign-order-rename = Переименовать
campaign-order-dismiss = Отпустить
campaign-order-correct = Исправить численность
campaign-order-fate = Решить судьбу
campaign-refit = Купить потерянное снаряжение за { $price }
campaign-replace-price = Полное пополнение ({ $figures }) стоит { $price }.
campaign-merge-with = Какой отряд вливается
campaign-dismiss-about = Это навсегда, и деньги не вернутся.

campaign-prisoners = Пленные
campaign-held = Чьи: { $owner }. У кого: { $captor }.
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
campaign-no-battles = Пока не было.
campaign-past = Прошлые битвы ({ $count })
campaign-new-challenge = Вызвать на бой
campaign-new-battle = Начать битву
campaign-new-tabletop = Итог игры за столом
campaign-challenge = Вызов: { $from } → { $to }
campaign-challenge-about = Битва начнётся, когда вызов примут. До этого противник не узнает, с какой армией вы идёте.
campaign-accept = Принять
campaign-decline = Отказать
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
`});function eo({kind:e,token:t}){let n=t.match(/^\w*/)?.[0]??``;return e===`campaign`?n?x(oi,{link:n},n):x(tn,{}):n?x(oa,{link:n},n):x(ea,{})}export{eo as default};
import{i as e,n as t,t as n}from"./kit-DHeGM9IH.js";import{n as r,t as i}from"./odds-B7M-U8ot.js";import{An as a,At as o,Dt as s,Et as c,Fn as l,I as u,Nn as d,Nt as f,Pn as p,Qt as m,Rt as h,Tt as g,Wt as _,at as v,dt as y,jn as b,jt as x,lt as S,ot as C,yn as w}from"./index-CHfj0Lru.js";var T={dice:3,tn:14,favoured:!1,ill_favoured:!1,weary:!1,miserable:!1},E=[`favoured`,`ill_favoured`,`weary`,`miserable`],D={attack:`M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4`,engaged:`M4 4l15 15M20 4L5 19M14 20l6-6M4 14l6 6`,forward:`M5 12l7-7 7 7M5 19l7-7 7 7`,open:`M12 4l8 8-8 8-8-8z`,defensive:`M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z`,rearward:`M6 3c11 1 14 4 15 15M6 3l15 15M4 20L19 5M15 5h4v4`,intimidate:`M13 2L5 14h6l-1 8 9-13h-6z`,rally:`M6 21V3M6 4h13l-3 4 3 4H6`,prepare:`M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6`,leave:`M10 4H5v16h5M10 12h11M17 8l4 4-4 4`,wait:`M7 3h10v4l-5 5 5 5v4H7v-4l5-5-5-5z`,dwarves:`M4 21L16 7M8 4c6-1 11 3 13 9-3-4-8-8-13-9z`,elves:`M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM3 21L14 10`,orcs:`M8 16C14 14 18 10 19 3c4 8-1 14-9 16zM6 13l6 8M8 18l-4 3`,trolls:`M4 20l7-11c2-6 7-6 9-4s1 6-4 8zM14 8h.1M17 9h.1`,wolves:`M4 3l5 4h6l5-4v10l-8 8-8-8zM9 12h.1M15 12h.1`,spiders:`M12 9a3 4 0 100 8 3 4 0 000-8zM10 10L6 7V3M14 10l4-3V3M9 13H3M15 13h6M10 16l-4 2v3M14 16l4 2v3`,riders:`M4 20h4C3 10 7 4 12 4s9 6 4 16h4`,eye:`M2 12q10-12 20 0-10 12-20 0zM12 8v8`,rune:`M9 21V3M9 10l8-6M9 16l9-7`},O={protect:`defensive`,break:`leave`,archers:`rearward`};function k({name:e}){return _(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:_(`path`,{d:D[O[e]??e]})})}var A=[`archers`,`riders`,`trolls`,`spiders`,`wolves`,`dwarves`,`elves`,`orcs`];function j({unit:e}){return _(`span`,{class:`ring-badge ring-${e.side}`,children:[_(k,{name:A.find(t=>e.kinds.includes(t))??`attack`}),e.id]})}var M=[`forward`,`open`,`defensive`,`rearward`];function N(e,t){return e.armies.flatMap(e=>e.units).find(e=>e.id===t)}function P(e){return w(`ring-number`,{id:e})}function F(e,t){return`${P(t)} ${N(e,t)?.name??``}`}function I(e){return e.you??`light`}var L=[`endurance`,`weary_at`,`might`,`tn`,`parry`,`armour`,`tasks`];function R({unit:e}){return _(l,{children:[_(`dl`,{class:`ring-stats`,children:L.map(t=>_(`div`,{children:[_(`dt`,{children:w(`ring-stat-${t}`)}),_(`dd`,{children:t===`armour`||t===`tasks`?w(`ring-d`,{dice:e[t]}):e[t]})]},t))}),e.weapons.map(({ranged:e,...t},n)=>_(`p`,{class:`ring-weapon`,children:[_(k,{name:e?`rearward`:`attack`}),_(`span`,{children:[_(`b`,{children:t.name}),` `,w(e?`ring-weapon-ranged`:`ring-weapon`,t)]})]},n)),e.abilities.map(({text:e,advantage:t})=>_(`p`,{class:t?`ring-ability advantage`:`ring-ability`,children:e},e))]})}function z({army:e,picked:t,onPick:n}){let r=r=>{let i=t?.includes(r.id)??!1,a=_(l,{children:[_(j,{unit:r}),_(`span`,{children:[_(`b`,{children:r.name}),` `,_(`small`,{children:r.kinds_text})]})]});return _(`li`,{class:`ring-card ring-${e.side}${i?` picked`:``}`,children:[n?_(`button`,{type:`button`,class:`ring-card-head`,"aria-pressed":i,onClick:()=>n(r.id),children:[a,_(`span`,{class:`ring-tick`,"aria-hidden":`true`,children:i?`✓`:`+`})]}):_(`div`,{class:`ring-card-head`,children:a}),_(R,{unit:r})]},r.id)},{leader:i,battle:a,tn:o,hope:s,side:c}=e;return _(`div`,{class:`stack tight`,children:[_(`p`,{class:`faint`,children:w(`ring-leader`,{leader:i,battle:a,tn:o,hope:s,side:c})}),e.abilities.map(({text:e})=>_(`p`,{class:`ring-ability`,children:e},e)),_(`ul`,{class:`ring-roster`,children:e.units.map(r)})]})}function B({army:e,open:t,enemy:n}){return _(`details`,{class:`ring-fold`,open:t,children:[_(`summary`,{children:w(n?`ring-roster-enemy`:`ring-roster-of`,{army:e.name,pick:e.pick,of:e.units.length})}),_(z,{army:e})]})}function V({board:e,id:t,onClose:n}){let[r,i]=[N(e,t),e.troops.find(e=>e.id===t)];return!r||!i?null:_(h,{title:F(e,t),onClose:n,children:[_(`p`,{children:w(`ring-health`,{left:i.endurance,of:r.endurance,wounds:i.wounds,might:r.might})}),_(`div`,{class:`row`,children:[r.kinds_text,i.fate,...i.conditions].map(e=>e&&_(s,{children:e},e))}),i.engaged.length>0&&_(`p`,{children:w(`ring-engaged`,{foes:i.engaged.map(t=>F(e,t)).join(`, `)})}),_(R,{unit:r})]})}function H(e){return _(`span`,{class:`ring-purse`,children:[_(`span`,{children:[_(`i`,{"aria-hidden":`true`,children:`✦`}),` `,w(`ring-hope`,{side:e.side}),` `,_(`b`,{children:e.hope})]}),_(`span`,{children:[w(`ring-pool`),` `,_(`b`,{children:w(`ring-d`,{dice:e.pool})})]}),e.children]})}var ee=280;function U({lines:e}){let t=a(null),n=a(new Map);return b(()=>{let r=t.current?.parentElement;if(!r)return;let i=e=>r.querySelector(`[data-unit="${e}"]`),a=()=>e.forEach(({from:e,to:n},r)=>{let[a,o]=[i(e),i(n)];t.current?.children[r]?.setAttribute(`d`,a&&o?W(a,o):``)}),o=u();for(let e of r.querySelectorAll(`[data-unit]`)){let[t,r,i]=[e.dataset.unit??``,e.offsetLeft,e.offsetTop],a=n.current.get(t);n.current.set(t,{x:r,y:i}),a&&!o&&(a.x!==r||a.y!==i)&&e.animate({translate:[`${a.x-r}px ${a.y-i}px`,`0 0`]},{duration:ee,easing:`ease`})}a();let s=new ResizeObserver(a);return s.observe(r),()=>s.disconnect()}),_(`svg`,{ref:t,class:`ring-lines`,"aria-hidden":`true`,children:e.map(({from:e,to:t,kind:n})=>_(`path`,{class:n},`${n} ${e} ${t}`))})}function W(e,t){let[n,r]=[e,t].map(e=>e.offsetLeft+e.offsetWidth/2),i=e.offsetTop+(t.offsetTop>e.offsetTop?e.offsetHeight:0),a=t.offsetTop+(t.offsetTop<e.offsetTop?t.offsetHeight:0),o=e.offsetTop===t.offsetTop?i-22:(i+a)/2;return`M${n} ${i}C${n} ${o} ${r} ${o} ${r} ${a}`}var te=6;function G(e){let{board:t,aims:n=[]}=e,[r,i]=d(null),a=t=>e.onPress?.(t)||i(t.id),o=new Map(t.troops.map(e=>[e.id,e])),s=[...t.troops.flatMap(({id:e,engaged:t})=>t.filter(t=>e<t&&o.get(t)?.engaged.includes(e)).map(t=>({from:e,to:t,kind:`engaged`}))),...n.map(e=>({...e,kind:`aim`}))],c=n=>t.armies.filter(e=>e.side===I(t)===n).map(t=>_(ne,{...e,army:t,near:n,press:a},t.side));return _(l,{children:[_(`div`,{class:`ring-field`,children:[c(!1),_(`div`,{class:`ring-front`,children:t.features}),c(!0),_(U,{lines:s})]}),r!==null&&_(V,{board:t,id:r,onClose:()=>i(null)})]})}function ne(e){let{board:t,army:n,near:r}=e,i=r?e.onMove:void 0,a=t.hosts.find(({side:e})=>e===n.side),o=n.units.flatMap(e=>t.troops.filter(({id:t})=>t===e.id).map(t=>({unit:e,troop:t}))),c=o.filter(({troop:e})=>e.presence===`fighting`),l=o.filter(({troop:e})=>e.presence===`out`||e.presence===`fled`),u=e=>t=>{t.preventDefault(),i?.(Number(t.dataTransfer?.getData(`text/plain`)),e)},d=c.some(({troop:e})=>e.stance),f=!d||c.some(({troop:e})=>!e.stance),p=[...d?M:[],...f?[null]:[]].map(t=>_(`div`,{class:`ring-lane`,"data-stance":t,onDragOver:i&&(e=>e.preventDefault()),onDrop:i&&t?u(t):void 0,children:[t&&_(`span`,{class:`ring-lane-name`,children:[_(k,{name:t}),` `,_(`span`,{children:w(`ring-stance-${t}`)})]}),_(`div`,{class:c.length<=te?`ring-rank filed`:`ring-rank`,style:{"--files":c.length},children:c.filter(({troop:e})=>e.stance===t).map(t=>_(re,{...e,...t,file:c.indexOf(t)+1,onMove:i},t.unit.id))})]},t)),m=_(`div`,{class:`ring-banner`,children:[_(`b`,{children:n.name}),a&&_(H,{...a,children:[a.miserable&&_(s,{tone:`bad`,children:w(`ring-miserable`)}),a.rallied&&_(s,{tone:`good`,children:w(`ring-rallied`)})]}),l.length>0&&_(`ul`,{class:`ring-gone`,children:l.map(({unit:e,troop:t})=>_(`li`,{children:[_(`s`,{children:[P(e.id),` `,_(`span`,{children:e.name})]}),` `,t.fate]},e.id))})]},`banner`),h=[...p,m];return _(`section`,{class:`ring-host ring-${n.side} ${r?`near`:`far`}`,"aria-label":n.name,children:r?h:h.reverse()})}function re({unit:e,troop:t,file:n,onMove:r,...i}){let a=t=>`${100*t/e.endurance}%`,o=n=>{let i=n.key===`ArrowUp`?-1:+(n.key===`ArrowDown`);if(!i)return;n.preventDefault();let a=M[M.indexOf(t.stance??``)+i];a&&r?.(e.id,a)},s=i.note?.(e.id),c={left:t.endurance,of:e.endurance,wounds:t.wounds,might:e.might};return _(`button`,{type:`button`,class:`ring-counter${t.weary?` weary`:``}${i.targets?.includes(e.id)?` target`:``}`,style:{gridColumn:n},"data-unit":e.id,"aria-current":i.selected===e.id||void 0,draggable:!!r,onDragStart:t=>t.dataTransfer?.setData(`text/plain`,String(e.id)),onKeyDown:r&&o,onClick:()=>i.press(e),children:[_(`span`,{class:`ring-counter-top`,children:[_(j,{unit:e}),t.engaged.length>0&&_(`span`,{class:`ring-foes`,"aria-hidden":`true`,children:[_(k,{name:`engaged`}),t.engaged.join(`·`)]})]}),_(`span`,{class:`ring-name`,children:e.name}),_(`span`,{class:`ring-health`,"aria-hidden":`true`,children:[_(`b`,{children:t.endurance}),_(`span`,{class:`ring-bar`,children:[_(`span`,{style:{width:a(t.endurance)}}),_(`i`,{style:{left:a(e.weary_at)}})]}),Array.from({length:e.might},(e,n)=>_(`span`,{class:n<t.wounds?`ring-wound taken`:`ring-wound`},n))]}),_(`span`,{class:`visually-hidden`,children:[t.stance&&`${w(`ring-stance-${t.stance}`)}. `,w(`ring-health`,c),` `,t.engaged.length>0&&w(`ring-engaged`,{foes:t.engaged.map(P).join(`, `)})]}),t.conditions.length>0&&_(`span`,{class:`ring-conditions`,children:t.conditions.join(`, `)}),s&&_(`span`,{class:`ring-note`,children:s})]})}function K({board:e,plan:t,edit:n,screen:r}){let i=e.armies.find(({side:t})=>t===e.you);if(!i)return null;let a={picked:t.picked.length,of:i.pick};return r({board:_(`div`,{class:`stack tight ring-muster`,children:[_(z,{army:i,picked:t.picked,onPick:e=>n({kind:`pick`,unit:e})}),e.armies.map(e=>e!==i&&_(B,{army:e,enemy:!0},e.side))]}),panel:_(l,{children:[_(c,{title:w(`ring-opening`),children:[_(X,{board:e,edit:n,check:t.check}),_(`div`,{class:`row ring-advantages`,children:[t.advantages.length===0&&w(`ring-no-advantages`),t.advantages.map(({name:e,bearers:t,certain:n})=>_(s,{tone:n?`good`:`plain`,children:w(n?`ring-advantage`:`ring-advantage-maybe`,{name:e,bearers:t.map(P).join(`, `)})},e))]}),_(`p`,{class:`faint`,children:_(f,{text:w(`ring-opening-about`,e.numbers)})})]}),e.story&&_(`p`,{class:`ring-story`,children:e.story}),e.features&&_(`p`,{class:`faint`,children:w(`ring-features`,{features:e.features})})]}),status:_(`b`,{class:a.picked>a.of?`ring-over`:void 0,children:w(`ring-picked`,a)}),hint:a.picked===a.of?w(`ring-mustered`):void 0})}function q({board:e,plan:t,edit:n,screen:r}){let a=_(c,{title:w(`ring-closing`),children:[_(`p`,{class:`faint`,children:_(f,{text:w(`ring-closing-about`)})}),_(X,{board:e,edit:n,check:t.check}),_(`div`,{class:`grid`,children:[_(i,{title:w(`ring-degrees-own`),bars:Y(J(t.check))}),_(i,{title:w(`ring-degrees-enemy`),bars:Y(t.enemy)})]})]});return r({board:_(G,{board:e}),panel:a})}function J(e){return e.hope&&e.spending||e.saving}function Y(e){return e.degrees.filter(({odds:e})=>e.share>=.005)}function X({board:e,edit:t,check:n}){let r=I(e),i=e.hosts.find(e=>e.side===r)?.hope??0,a=(e,i)=>_(`button`,{type:`button`,class:`ring-option`,"aria-pressed":n.hope===e,onClick:()=>t({kind:`leader`,hope:e}),children:[_(`b`,{children:w(e?`ring-spend`:`ring-save`,{side:r})}),_(`strong`,{children:i.success.percent}),_(`small`,{children:w(`ring-mean-degree`,{degree:i.mean_degree})})]});return _(l,{children:[_(`div`,{class:`ring-options`,children:[a(!1,n.saving),n.spending&&a(!0,n.spending)]}),_(`p`,{class:`faint`,children:_(f,{text:J(n).working})}),n.hope&&i===1&&e.phase===`muster`&&_(o,{tone:`bad`,children:_(f,{text:w(`ring-last-hope`)})})]})}function ie(e){let{board:t,plan:n,edit:r,screen:i,focus:a,setFocus:s}=e,c=I(t),u=e=>n.orders.find(({unit:t})=>t===e),d=e=>{let t=u(e)?.deed;return t&&_(l,{children:[_(k,{name:t.verb}),` `,t.target,` `,_(`b`,{children:t.success?.percent??w(`ring-verb-${t.verb}`)})]})},f=({id:e})=>(u(e)&&s(e),!!u(e)),p=u(a),m=t.hosts.find(e=>e.side===c)?.opening??0;return i({board:_(G,{board:t,selected:a,aims:n.orders.flatMap(({unit:e,deed:t})=>t.target?[{from:e,to:t.target}]:[]),note:d,onPress:f}),panel:_(l,{children:[t.phase===`volley`&&_(o,{tone:m?`good`:`plain`,children:w(`ring-opened`,{degree:m})}),_(H,{side:c,hope:n.hope_left,pool:n.pool_left,children:_(`span`,{class:`faint`,children:w(`ring-left`)})}),_(`div`,{class:`ring-orders`,children:n.orders.map(({unit:e,deed:n,hope:r,pool:i})=>{let a=N(t,e);return _(`button`,{type:`button`,class:`ring-deed`,onClick:()=>s(e),children:[a&&_(j,{unit:a}),_(Z,{deed:n}),(r||i>0)&&_(`span`,{class:`ring-spent`,children:[r&&`✦ ${w(`ring-hope`,{side:c})}`,` `,i>0&&`+${w(`ring-d`,{dice:i})}`]})]},e)})}),_(`div`,{class:`row`,children:_(g,{onClick:()=>r({kind:`reset`}),children:w(`ring-best-targets`)})}),p&&_(Q,{...e,order:p})]}),hint:w(`ring-orders-how`)})}function Z({deed:{text:e,success:t,harm:n}}){let r=n&&{damage:n.mean_damage,wound:n.wound.percent,out:n.out.percent};return _(l,{children:[_(`span`,{class:`ring-deed-text`,children:e}),t&&_(`strong`,{title:t.fraction,children:t.percent}),r&&_(`small`,{children:w(n.out.share>0?`ring-harm-out`:`ring-harm`,r)}),t&&_(`span`,{class:`ring-chance`,style:{width:`${t.share*100}%`}})]})}function Q({board:e,plan:t,edit:n,setFocus:i,order:a}){let{unit:c,deed:u}=a,[d,p]=[I(e),N(e,c)],m=t.focus?.unit===c?t.focus:null,v=m?.ranged?[`heavy`,`pierce`]:[`heavy`,`pierce`,`fend`],y=e=>n({kind:`pool`,unit:c,by:e});return _(h,{title:F(e,c),onClose:()=>i(null),children:[_(`div`,{class:`ring-choices`,children:m?.choices.map((t,r)=>_(`button`,{type:`button`,class:`ring-deed`,"data-verb":t.verb,"aria-pressed":r===m.chosen,onClick:()=>n({kind:`act`,unit:c,choice:r}),children:[_(k,{name:t.verb}),_(Z,{deed:t}),!t.harm&&_(`small`,{children:w(`ring-about-${t.verb}`,e.numbers)})]},r))}),u.working&&_(l,{children:[u.success&&_(r,{label:w(`ring-success`),odds:u.success,tone:`good`}),_(`p`,{class:`faint`,children:_(f,{text:u.working})}),_(`div`,{class:`row ring-aid`,children:[(a.hope||t.hope_left>0)&&_(s,{pressed:a.hope,onClick:()=>n({kind:`hope`,unit:c}),children:[_(`span`,{"aria-hidden":`true`,children:`✦`}),` `,w(`ring-spend`,{side:d})]}),a.pool+t.pool_left>0&&_(`span`,{class:`row`,children:[_(g,{repeats:!0,icon:`minus`,label:w(`ring-pool-less`),disabled:a.pool===0,onClick:()=>y(-1)}),_(`output`,{children:w(`ring-from-pool`,{dice:a.pool})}),_(g,{repeats:!0,icon:`plus`,label:w(`ring-pool-more`),disabled:!t.pool_left,onClick:()=>y(1)})]})]}),_(H,{side:d,hope:t.hope_left,pool:t.pool_left,children:_(`span`,{class:`faint`,children:w(`ring-left`)})}),a.hope&&t.hope_left===0&&_(o,{tone:`bad`,children:_(f,{text:w(`ring-last-hope`)})})]}),u.harm&&_(`fieldset`,{class:`ring-icons`,children:[_(`legend`,{children:w(`ring-icons`)}),_(`div`,{class:`ring-options`,children:v.map(t=>_(`button`,{type:`button`,class:`ring-option`,"aria-pressed":a.icons===t,onClick:()=>n({kind:`icons`,unit:c,icons:t}),children:[_(`b`,{children:w(`ring-icons-${t}`)}),_(`small`,{children:w(`ring-icons-about-${t}`,e.numbers)})]},t))})]}),p&&_(`details`,{children:[_(`summary`,{children:w(`ring-card`)}),_(R,{unit:p})]}),_(g,{kind:`primary`,onClick:()=>i(null),children:w(`ring-done`)})]})}function ae({board:e,plan:t,edit:n,screen:r}){let i=t.placings.map(({unit:e})=>e).sort((e,t)=>e-t),[o,c]=d(i[0]),[u,f]=d(!1),p=e=>t.placings.find(({unit:t})=>t===e),m=p(o)??t.placings[0],h=a(null);if(b(()=>{h.current!==null&&document.activeElement===document.body&&document.querySelector(`[data-unit="${h.current}"]`)?.focus()},[t]),b(()=>{document.querySelector(`[data-unit="${m?.unit}"]`)?.scrollIntoView({block:`nearest`})},[m?.unit,m?.stance]),!m)return r({board:_(G,{board:e}),panel:null});let{unit:v}=m,y=(e,t)=>{p(e)&&(h.current=document.activeElement?.matches(`[data-unit]`)?e:null,c(e),n({kind:`stance`,unit:e,stance:t}))},x=({id:t,side:r})=>{if(r===e.you)c(t);else if(m.melee)n({kind:`prefer`,unit:v,enemy:t});else return!1;return!0},S=e=>c(i[(i.indexOf(v)+e+i.length)%i.length]),C=e=>{let[t,n]=[p(e),m.prefers.indexOf(e)+1];return t&&!t.armed?w(`ring-unarmed`):t?.prefers.length?w(`ring-seeks`,{foes:t.prefers.map(P).join(`, `)}):n>0&&w(`ring-rank`,{rank:n})},T=e.troops.map(e=>{let t=p(e.id);return t?{...e,stance:t.stance,engaged:t.engaged}:{...e,engaged:e.engaged.filter(t=>p(t)?.engaged.includes(e.id))}}),E=e.troops.some(({stance:e})=>e);return r({board:_(G,{board:{...e,troops:T},selected:v,targets:m.prefers,aims:m.prefers.map(e=>({from:v,to:e})),note:C,onPress:x,onMove:y}),panel:_(l,{children:[_(`div`,{class:`ring-current`,children:[_(g,{kind:`quiet`,repeats:!0,icon:`left`,label:w(`ring-unit-before`),onClick:()=>S(-1)}),_(g,{kind:`quiet`,onClick:()=>f(!0),children:_(`b`,{"aria-live":`polite`,children:F(e,v)})}),_(g,{kind:`quiet`,repeats:!0,icon:`right`,label:w(`ring-unit-after`),onClick:()=>S(1)})]}),_(`div`,{class:`ring-stances`,children:M.map(e=>_(`button`,{type:`button`,class:`ring-option`,"aria-pressed":m.stance===e,onClick:()=>y(v,e),children:[_(`span`,{children:[_(k,{name:e}),e===`rearward`&&` ${t.rearward.taken}/${t.rearward.room}`]}),w(`ring-stance-short-${e}`)]},e))}),_(`p`,{class:`ring-hint`,children:w(`ring-stance-about-${m.stance}`,e.numbers)}),E&&_(`p`,{class:`faint`,children:w(`ring-stances-stale`)}),_(oe,{board:e,rearward:t.rearward}),_(`div`,{class:`row`,children:[_(`span`,{class:`faint`,children:w(`ring-queue`)}),t.placings.filter(({melee:e})=>e).map(({unit:e})=>_(s,{onClick:()=>n({kind:`first`,unit:e}),children:P(e)},e))]}),_(`div`,{class:`row`,children:_(g,{onClick:()=>n({kind:`reset`}),children:w(E?`ring-same`:`ring-all-open`)})}),u&&_(V,{board:e,id:v,onClose:()=>f(!1)})]}),hint:w(`ring-stances-how`)})}function oe({board:e,rearward:t}){let{outnumbered:n,...r}=t,i=(t,n)=>_(`li`,{class:n?`met`:`broken`,children:[_(`span`,{role:`img`,"aria-label":w(n?`ring-limit-met`:`ring-limit-broken`),children:n?`✓`:`✕`}),w(t,{...e.numbers,...r})]});return _(`div`,{class:`ring-limits`,children:[_(`b`,{children:_(f,{text:w(`ring-rearward`,r)})}),_(`ul`,{children:[i(`ring-limit-odds`,!n),i(`ring-limit-screen`,r.in_melee>=r.screen)]})]})}function $({board:e,children:t}){let n=_(`div`,{class:`stack ring-muster`,children:e.armies.map(e=>_(B,{army:e,open:!0},e.side))});return _(C,{favours:`board`,board:e.phase===`muster`?n:_(G,{board:e}),children:t})}var se=70;function ce({roll:e}){let t=e=>({animationDelay:`${e*se}ms`});return _(`div`,{class:`ring-roll ring-${e.side}`,children:[_(`div`,{class:`ring-dice`,children:[e.feats.map(({face:e,kept:n},r)=>{let i=e===`eye`||e===`rune`,a=w(`ring-feat-die`,{face:i?w(`ring-${e}`):e});return _(`span`,{class:`ring-feat ${e}${n?``:` void`}`,style:t(r),role:`img`,title:a,"aria-label":n?a:w(`ring-die-void`,{name:a}),children:i?_(k,{name:e}):e},`feat ${r}`)}),e.dice.map(({face:n,icon:r,counts:i},a)=>{let o=w(r?`ring-icon-die`:`ring-success-die`,{face:n});return _(`span`,{class:`ring-die${r?` sign`:``}${i?``:` void`}`,style:t(a+e.feats.length),role:`img`,"aria-label":i?o:w(`ring-die-void`,{name:o}),children:n},a)})]}),_(`p`,{class:e.passed?`ring-result passed`:`ring-result`,children:[_(`b`,{children:e.result}),` `,_(`small`,{children:e.sum})]})]})}var le=2400;function ue({before:e,beats:t},n){let r=t.slice(0,n+1).flatMap(e=>e.changes),i=new Map([...e.troops,...r].map(e=>[e.id,e]));return{...e,troops:[...i.values()],hosts:t[n]?.hosts??e.hosts}}var de={words:{en:`ring-calculator-check = The odds of a check
ring-calculator-check-about = A Feat die and Success dice against a target number.
ring-dice = Success dice
ring-tn = Target number
ring-favoured = Favoured
ring-ill_favoured = Ill-favoured
ring-weary = Weary
ring-miserable = Miserable
ring-success = Success
ring-success-icons = A success with so many icons

## Units

ring-number = #{ $id }
ring-d = { $dice }d
ring-hope = { $side ->
        [light] Hope
       *[dark] Hate
    }
ring-pool = Pool
ring-rallied = Rallied
ring-left = after these orders
ring-stat-endurance = Endurance
ring-stat-weary_at = Weary at
ring-stat-might = Might
ring-stat-tn = TN
ring-stat-parry = Parry
ring-stat-armour = Armour
ring-stat-tasks = Tasks
ring-weapon = { $rating }d, Damage\xA0{ $damage }, Injury\xA0{ $injury }
ring-weapon-ranged = (ranged) { ring-weapon }
ring-leader = Leader: { $leader }. Battle { $battle }d, TN { $tn }, { ring-hope } { $hope }.
ring-roster-of = { $army }: { $pick } of { $of } will fight
ring-roster-enemy = The enemy's roster. { ring-roster-of }
ring-health = Endurance { $left } of { $of }, Wounds { $wounds } of { $might }.
ring-engaged = Engaged with { $foes }.
ring-features = The field: { $features }.
ring-card = The unit's card

## Deciding

ring-garbled = Mend or clear the text to use these controls.
ring-seal-muster = To battle
ring-seal-volley = Loose the volley
ring-seal-stances = Take these stances
ring-seal-actions = Give the orders
ring-seal-closing = Make the check
ring-picked = Picked { $picked }\xA0of\xA0{ $of }
ring-mustered = The host is picked, and ready for battle.
ring-opening = The opening Battle check
ring-opening-about = Each advantage adds { $advantage_dice }d (§N2), unless the enemy brings it too (§N3). A success gives your units extra dice for the fight (§N4).
ring-no-advantages = No advantages yet: look for green lines on the cards.
ring-advantage = { $name } ({ $bearers })
ring-advantage-maybe = { ring-advantage }: depends on the enemy's pick
ring-spend = Spend { ring-hope }
ring-save = Keep { ring-hope }
ring-mean-degree = mean degree { $degree }
ring-last-hope = This spends your last point, and the army will be Miserable (§Z10).
ring-closing = The closing Battle check
ring-closing-about = Both Leaders roll, and the higher degree wins the battle (§Q3).
ring-degrees-own = Your degree
ring-degrees-enemy = The enemy's, with no point spent

## Stances

ring-stance-forward = Forward
ring-stance-open = Open
ring-stance-defensive = Defensive
ring-stance-rearward = Rearward
ring-stance-short-forward = Forward
ring-stance-short-open = Open
ring-stance-short-defensive = Defensive
ring-stance-short-rearward = Rearward
ring-stance-about-forward = Acts first. Its attacks gain { $forward_attack }d, and melee attacks on it gain { $forward_exposure }d. May intimidate.
ring-stance-about-open = Fights with no dice gained or lost. May rally the army.
ring-stance-about-defensive = Melee attacks on it lose { $defensive_cover }d; its own lose { $defensive_hindrance }d for each foe. May protect or leave.
ring-stance-about-rearward = Only shoots, and only shots reach it. May take aim or leave.
ring-stances-how = Choose a unit, then its stance. Tap an enemy for it to seek.
ring-stances-stale = The enemy is shown as it stood last round.
ring-unarmed = cannot attack here
ring-seeks = seeks { $foes }
ring-rank = choice { $rank }
ring-queue = Who picks a foe first (tap to move up):
ring-same = Same as last round
ring-all-open = Everyone Open
ring-unit-before = Previous unit
ring-unit-after = Next unit
ring-rearward = Rearward: { $taken } of { $room } allowed (§Z5)
ring-limit-odds = Enemy units: { $enemies }; there may be at most { $most_enemies }.
ring-limit-screen = Yours in melee: { $in_melee }; needed: { $screen } ({ $rearward_screen } for each Rearward unit).
ring-limit-met = Met
ring-limit-broken = Not met

## Orders

ring-opened = { $degree ->
        [0] Your Leader failed the opening check: no extra dice.
       *[other] Your Leader passed the opening check, and won { $degree }d for the fight.
    }
ring-orders-how = The best targets are set. Tap a unit to change its order or add dice.
ring-best-targets = Best targets for all
ring-verb-leave = leaves
ring-verb-wait = waits
ring-harm = mean damage { $damage } · Wound { $wound }
ring-harm-out = { ring-harm } · out { $out }
ring-about-intimidate = Enemies are Weary on their next attack.
ring-about-rally = Next round friends attack with +{ $rally_dice }d. One unit a round.
ring-about-protect = The next attack on that friend loses dice.
ring-about-prepare = Its next shot gains dice.
ring-about-break = On a success it leaves the field for good, dealing no damage.
ring-about-leave = It survives, but counts against you in the closing check.
ring-about-wait = It does nothing this round.
ring-from-pool = +{ $dice }d from the pool
ring-pool-less = Put a die back in the pool
ring-pool-more = Add a die from the pool
ring-icons = Each success icon ★ buys
ring-icons-heavy = Heavy blow
ring-icons-pierce = Pierce
ring-icons-fend = Fend off
ring-icons-about-heavy = +{ $heavy_blow } Damage
ring-icons-about-pierce = +{ $pierce } toward a piercing blow
ring-icons-about-fend = +{ $fend_off } Parry
ring-done = Done

## The turn player

ring-eye = the Eye
ring-rune = the Rune
ring-face-11-of-12 = Eye
ring-face-12-of-12 = Rune
ring-feat-die = Feat die: { $face }
ring-success-die = Success die: { $face }
ring-icon-die = { ring-success-die }, an icon
ring-die-void = { $name }, not counted
ring-step = Step
ring-step-back = Step back
ring-step-on = Step on
ring-play = Play
ring-pause = Pause
`,ru:`ring-calculator-check = Шансы проверки
ring-calculator-check-about = Кость Подвига и кости успеха против целевого числа.
ring-dice = Кости успеха
ring-tn = Целевое число
ring-favoured = Благоприятная
ring-ill_favoured = Неблагоприятная
ring-weary = Усталость
ring-miserable = Уныние
ring-success = Успех
ring-success-icons = Успех с таким числом знаков

## Units

ring-number = №{ $id }
ring-d = { $dice }к
ring-hope = { $side ->
        [light] Надежда
       *[dark] Ненависть
    }
ring-pool = Запас
ring-rallied = Сплочены
ring-left = после приказов
ring-stat-endurance = Выносливость
ring-stat-weary_at = Устаёт при
ring-stat-might = Мощь
ring-stat-tn = ЦЧ
ring-stat-parry = Парирование
ring-stat-armour = Броня
ring-stat-tasks = Задачи
ring-weapon = { $rating }к, Урон\xA0{ $damage }, Травма\xA0{ $injury }
ring-weapon-ranged = (дальний бой) { ring-weapon }
ring-leader = Лидер: { $leader }. Сражение { $battle }к, ЦЧ { $tn }, { ring-hope } { $hope }.
ring-roster-of = { $army }: в бой — { $pick } из { $of }
ring-roster-enemy = Отряды противника. { ring-roster-of }
ring-health = Выносливость { $left } из { $of }, Раны { $wounds } из { $might }.
ring-engaged = В схватке: { $foes }.
ring-features = Поле боя: { $features }.
ring-card = Карточка отряда

## Deciding

ring-garbled = Исправьте или сотрите текст, чтобы пользоваться кнопками.
ring-seal-muster = В бой
ring-seal-volley = Дать залп
ring-seal-stances = Занять позиции
ring-seal-actions = Отдать приказы
ring-seal-closing = Пройти проверку
ring-picked = Выбрано { $picked }\xA0из\xA0{ $of }
ring-mustered = Войско собрано. Можно идти в бой.
ring-opening = Проверка Сражения перед боем
ring-opening-about = Каждое преимущество даёт { $advantage_dice }к (§N2), если такого же нет у противника (§N3). Успех приносит отрядам дополнительные кости на бой (§N4).
ring-no-advantages = Преимуществ пока нет: ищите зелёные строки на карточках.
ring-advantage = { $name } ({ $bearers })
ring-advantage-maybe = { ring-advantage }: зависит от выбора противника
ring-spend = Потратить { $side ->
        [light] Надежду
       *[dark] Ненависть
    }
ring-save = Сберечь { $side ->
        [light] Надежду
       *[dark] Ненависть
    }
ring-mean-degree = средняя степень { $degree }
ring-last-hope = Это последний пункт: без него войско впадёт в уныние (§Z10).
ring-closing = Итоговая проверка Сражения
ring-closing-about = Бросают оба Лидера, и битву выигрывает тот, у кого степень успеха выше (§Q3).
ring-degrees-own = Ваша степень успеха
ring-degrees-enemy = У противника, если не потратит

## Stances

ring-stance-forward = Передовая
ring-stance-open = Средняя
ring-stance-defensive = Оборонительная
ring-stance-rearward = Стрелковая
ring-stance-short-forward = Передовая
ring-stance-short-open = Средняя
ring-stance-short-defensive = Оборона
ring-stance-short-rearward = Стрелковая
ring-stance-about-forward = Действует первым. Его атакам +{ $forward_attack }к, ближним атакам по нему +{ $forward_exposure }к. Может запугать.
ring-stance-about-open = Сражается без прибавок и штрафов. Может сплотить войско.
ring-stance-about-defensive = Ближним атакам по нему −{ $defensive_cover }к, его атакам −{ $defensive_hindrance }к за каждого врага. Может прикрыть или уйти.
ring-stance-about-rearward = Только стреляет и уязвим только для выстрелов. Может прицелиться или уйти.
ring-stances-how = Выберите отряд и позицию. Нажмите на врага, с которым ему сойтись.
ring-stances-stale = Противник показан так, как стоял в прошлом раунде.
ring-unarmed = нечем атаковать
ring-seeks = ищет { $foes }
ring-rank = { $rank }-й выбор
ring-queue = Кто первым выбирает врага (нажмите, чтобы поднять):
ring-same = Как в прошлом раунде
ring-all-open = Все на среднюю
ring-unit-before = Предыдущий отряд
ring-unit-after = Следующий отряд
ring-rearward = На стрелковой позиции: { $taken }, мест: { $room } (§Z5)
ring-limit-odds = Отрядов у противника: { $enemies }, допустимо не больше { $most_enemies }.
ring-limit-screen = Ваших в ближнем бою: { $in_melee }, нужно { $screen } (по { $rearward_screen } на каждый отряд стрелков).
ring-limit-met = Выполнено
ring-limit-broken = Не выполнено

## Orders

ring-opened = { $degree ->
        [0] Ваш Лидер провалил проверку перед боем: дополнительных костей нет.
       *[other] Ваш Лидер прошёл проверку перед боем и добыл { $degree }к на бой.
    }
ring-orders-how = Лучшие цели уже выбраны. Нажмите на свой отряд, чтобы изменить приказ.
ring-best-targets = Всем — лучшие цели
ring-verb-leave = уходит
ring-verb-wait = ждёт
ring-harm = средний урон { $damage } · Рана { $wound }
ring-harm-out = { ring-harm } · выбьет { $out }
ring-about-intimidate = В следующей атаке враги считаются усталыми.
ring-about-rally = В следующем раунде союзники атакуют с +{ $rally_dice }к. Один отряд за раунд.
ring-about-protect = Следующая атака на союзника теряет кости.
ring-about-prepare = Следующий выстрел получает больше костей.
ring-about-break = При успехе отряд насовсем уходит с поля, не нанося урона.
ring-about-leave = Отряд уцелеет, но его уход учтётся в итоговой проверке.
ring-about-wait = В этом раунде отряд ничего не делает.
ring-from-pool = +{ $dice }к из запаса
ring-pool-less = Вернуть кость в запас
ring-pool-more = Добавить кость из запаса
ring-icons = Каждый знак успеха ★ даёт
ring-icons-heavy = Мощный удар
ring-icons-pierce = Пронзить
ring-icons-fend = Отбиваться
ring-icons-about-heavy = +{ $heavy_blow } к Урону
ring-icons-about-pierce = +{ $pierce } к пронзающему удару
ring-icons-about-fend = +{ $fend_off } к Парированию
ring-done = Готово

## The turn player

ring-eye = Око
ring-rune = Руна
ring-face-11-of-12 = Око
ring-face-12-of-12 = Руна
ring-feat-die = Кость Подвига: { $face }
ring-success-die = Кость успеха: { $face }
ring-icon-die = { ring-success-die }, знак успеха
ring-die-void = { $name }, не в счёт
ring-step = Шаг
ring-step-back = Шаг назад
ring-step-on = Шаг вперёд
ring-play = Воспроизвести
ring-pause = Пауза
`},Planner:function({board:n,battle:r,deciding:i,draft:o,setDraft:s,send:c,busy:l,sandbox:u}){let[m,h]=d(null),{value:y,pending:b,problems:S}=e(i?{focus:m}:null),T=a(y);T.current=i?y??T.current:void 0;let E=T.current,{edit:D,waiting:O}=t(),k=a(null);if(p(()=>{document.activeElement===document.body&&k.current?.focus({preventScroll:!0})},[!E]),!E)return i&&b?_(x,{problems:S}):_($,{board:n});let A=e=>D({edit:e}),j=r.you?.sealed===o&&O.length===0,{sketch:M,faults:N}=E,P=b||O.length>0,F=()=>P?A({kind:`keep`}):s(E.text),I=()=>{o.trim()===``&&F(),c()},L=M.kind===`muster`&&!E.garbled?void 0:N[0]?.message,R=L&&E.garbled?`${L}. ${w(`ring-garbled`)}`:L,z={board:n,edit:A,screen:e=>_(C,{class:`ring-planner`,"data-phase":n.phase,"aria-busy":P,favours:M.kind===`closing`?`panel`:`board`,board:e.board,hint:_(v,{tone:R?`bad`:`plain`,children:_(`h2`,{ref:k,tabIndex:-1,"aria-live":`polite`,children:_(f,{text:R??(j?w(`sealed-may-change`):e.hint??n.task)})})}),status:e.status,action:j?_(`span`,{class:`stamp`,children:w(`sealed`)}):_(g,{kind:`primary`,disabled:l||N.length>0&&!P,onClick:I,children:w(u?`sandbox-done`:`ring-seal-${n.phase}`)}),children:e.panel})};switch(M.kind){case`muster`:return _(K,{...z,plan:M.plan});case`stances`:return _(ae,{...z,plan:M.plan});case`orders`:return _(ie,{...z,plan:M.plan,focus:m,setFocus:h});case`closing`:return _(q,{...z,plan:M.plan})}},Player:function({scenes:e,lead:t,entry:n,setEntry:r}){let{beats:i}=e,[a,o]=d(0),[s,c]=d(()=>!u()),[l,m]=[i[a],i.length-1],h=s&&a<m,v=e=>{o(e),r(i[e]?.entry??null)},y=e=>{c(!1),v(e)},x=()=>{a===m&&v(0),c(!h)};if(p(()=>{let e=h?setTimeout(()=>v(a+1),le):void 0;return()=>clearTimeout(e)},[h,a]),b(()=>{let e=i.findIndex(e=>e.entry===n);n===null||e<0||e===a||y(e)},[n]),b(()=>{document.querySelector(`[data-unit="${l?.actor}"]`)?.scrollIntoView({block:`nearest`})},[a]),!l)return _($,{board:e.before,children:t});let{actor:S,targets:T,roll:E}=l,D=T[0]??S,O=_(`div`,{class:`transport`,children:[_(g,{repeats:!0,icon:`left`,label:w(`ring-step-back`),disabled:a===0,onClick:()=>y(a-1)}),_(g,{icon:h?`pause`:`play`,label:w(h?`ring-pause`:`ring-play`),onClick:x}),_(g,{repeats:!0,icon:`right`,label:w(`ring-step-on`),disabled:a===m,onClick:()=>y(a+1)}),_(`input`,{type:`range`,min:0,max:m,value:a,"aria-label":w(`ring-step`),"aria-valuetext":`${a+1}/${i.length}`,onInput:e=>y(Number(e.currentTarget.value))}),_(`small`,{children:[a+1,`/`,i.length]})]}),k=_(G,{board:ue(e,a),selected:S,targets:E?.passed===!1?[]:T,aims:S?T.map(e=>({from:S,to:e})):[],note:e=>e===D&&E&&_(`span`,{class:`ring-flash`,children:E.result})});return _(C,{class:`ring-player`,board:k,hint:O,children:[(a===m||a===0&&!h)&&t,_(`div`,{class:`card caption ring-beat`,tabIndex:0,"aria-live":h?`off`:`polite`,children:[_(`h3`,{children:l.heading}),E&&_(ce,{roll:E},a),l.verdict&&_(`p`,{class:`ring-verdict`,children:_(f,{text:l.verdict})}),l.lines.map((e,t)=>_(`p`,{children:_(f,{text:e})},t))]})]})},calculators:[{id:`check`,Component:function(){let[e,t]=m(T),{value:a,problems:o}=n(`ring`,`check`,e);return _(`div`,{class:`grid`,children:[_(c,{children:[_(`div`,{class:`row pickers`,children:[_(S,{label:w(`ring-dice`),min:0,max:20,value:e.dice,onChange:e=>t({dice:e})}),_(S,{label:w(`ring-tn`),min:0,max:99,value:e.tn,onChange:e=>t({tn:e})})]}),_(`div`,{children:E.map(n=>_(y,{label:w(`ring-${n}`),value:e[n],onChange:e=>t({[n]:e})},n))})]}),_(c,{children:[_(x,{problems:o}),a&&_(r,{label:w(`ring-success`),odds:a.success,tone:`good`}),a&&_(i,{title:w(`ring-success-icons`),bars:a.icons})]})]})}}]};export{de as default};
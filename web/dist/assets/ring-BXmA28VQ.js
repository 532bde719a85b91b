import{a as e,i as t,n,r,t as i}from"./kit-BjpY_zSN.js";import{F as a,I as o,L as s,N as c,P as l,S as u,_ as d,a as f,c as p,f as m,h,k as g,l as _,m as v,p as y,s as b,x}from"./index-JtJOG4Pe.js";var S={dice:3,tn:14,favoured:!1,ill_favoured:!1,weary:!1,miserable:!1},C=[`favoured`,`ill_favoured`,`weary`,`miserable`],w={attack:`M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4`,engaged:`M4 4l15 15M20 4L5 19M14 20l6-6M4 14l6 6`,forward:`M5 12l7-7 7 7M5 19l7-7 7 7`,open:`M12 4l8 8-8 8-8-8z`,defensive:`M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z`,rearward:`M6 3c11 1 14 4 15 15M6 3l15 15M4 20L19 5M15 5h4v4`,intimidate:`M13 2L5 14h6l-1 8 9-13h-6z`,rally:`M6 21V3M6 4h13l-3 4 3 4H6`,prepare:`M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6`,leave:`M10 4H5v16h5M10 12h11M17 8l4 4-4 4`,wait:`M7 3h10v4l-5 5 5 5v4H7v-4l5-5-5-5z`,dwarves:`M4 21L16 7M8 4c6-1 11 3 13 9-3-4-8-8-13-9z`,elves:`M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM3 21L14 10`,orcs:`M8 16C14 14 18 10 19 3c4 8-1 14-9 16zM6 13l6 8M8 18l-4 3`,trolls:`M4 20l7-11c2-6 7-6 9-4s1 6-4 8zM14 8h.1M17 9h.1`,wolves:`M4 3l5 4h6l5-4v10l-8 8-8-8zM9 12h.1M15 12h.1`,spiders:`M12 9a3 4 0 100 8 3 4 0 000-8zM10 10L6 7V3M14 10l4-3V3M9 13H3M15 13h6M10 16l-4 2v3M14 16l4 2v3`,riders:`M4 20h4C3 10 7 4 12 4s9 6 4 16h4`,eye:`M2 12q10-12 20 0-10 12-20 0zM12 8v8`,rune:`M9 21V3M9 10l8-6M9 16l9-7`},T={protect:`defensive`,break:`leave`,archers:`rearward`};function E({name:e}){return x(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:x(`path`,{d:w[T[e]??e]})})}var D=[`archers`,`riders`,`trolls`,`spiders`,`wolves`,`dwarves`,`elves`,`orcs`];function O({unit:e}){return x(`span`,{class:`ring-badge ring-${e.side}`,children:[x(E,{name:D.find(t=>e.kinds.includes(t))??`attack`}),e.id]})}var k=[`forward`,`open`,`defensive`,`rearward`];function A(e,t){return e.armies.flatMap(e=>e.units).find(e=>e.id===t)}function j(e){return g(`ring-number`,{id:e})}function M(e,t){return`${j(t)} ${A(e,t)?.name??``}`}function N(e){return e.you??`light`}var ee=[`endurance`,`weary_at`,`might`,`tn`,`parry`,`armour`,`tasks`];function P({unit:e}){return x(s,{children:[x(`dl`,{class:`ring-stats`,children:ee.map(t=>x(`div`,{children:[x(`dt`,{children:g(`ring-stat-${t}`)}),x(`dd`,{children:t===`armour`||t===`tasks`?g(`ring-d`,{dice:e[t]}):e[t]})]},t))}),e.weapons.map(({ranged:e,...t},n)=>x(`p`,{class:`ring-weapon`,children:[x(E,{name:e?`rearward`:`attack`}),x(`span`,{children:[x(`b`,{children:t.name}),` `,g(e?`ring-weapon-ranged`:`ring-weapon`,t)]})]},n)),e.abilities.map(({text:e,advantage:t})=>x(`p`,{class:t?`ring-ability advantage`:`ring-ability`,children:e},e))]})}function F({army:e,picked:t,onPick:n}){let r=r=>{let i=t?.includes(r.id)??!1,a=x(s,{children:[x(O,{unit:r}),x(`span`,{children:[x(`b`,{children:r.name}),` `,x(`small`,{children:r.kinds_text})]})]});return x(`li`,{class:`ring-card ring-${e.side}${i?` picked`:``}`,children:[n?x(`button`,{type:`button`,class:`ring-card-head`,"aria-pressed":i,onClick:()=>n(r.id),children:[a,x(`span`,{class:`ring-tick`,"aria-hidden":`true`,children:i?`✓`:`+`})]}):x(`div`,{class:`ring-card-head`,children:a}),x(P,{unit:r})]},r.id)},{leader:i,battle:a,tn:o,hope:c,side:l}=e;return x(`div`,{class:`stack tight`,children:[x(`p`,{class:`faint`,children:g(`ring-leader`,{leader:i,battle:a,tn:o,hope:c,side:l})}),e.abilities.map(({text:e})=>x(`p`,{class:`ring-ability`,children:e},e)),x(`ul`,{class:`ring-roster`,children:e.units.map(r)})]})}function I({army:e,open:t,enemy:n}){return x(`details`,{class:`ring-fold`,open:t,children:[x(`summary`,{children:g(n?`ring-roster-enemy`:`ring-roster-of`,{army:e.name,pick:e.pick,of:e.units.length})}),x(F,{army:e})]})}function L({board:e,id:t,onClose:n}){let[r,i]=[A(e,t),e.troops.find(e=>e.id===t)];return!r||!i?null:x(m,{title:M(e,t),onClose:n,children:[x(`p`,{children:g(`ring-health`,{left:i.endurance,of:r.endurance,wounds:i.wounds,might:r.might})}),x(`div`,{class:`row`,children:[r.kinds_text,i.fate,...i.conditions].map(e=>e&&x(h,{children:e},e))}),i.engaged.length>0&&x(`p`,{children:g(`ring-engaged`,{foes:i.engaged.map(t=>M(e,t)).join(`, `)})}),x(P,{unit:r})]})}function R(e){return x(`span`,{class:`ring-purse`,children:[x(`span`,{children:[x(`i`,{"aria-hidden":`true`,children:`✦`}),` `,g(`ring-hope`,{side:e.side}),` `,x(`b`,{children:e.hope})]}),x(`span`,{children:[g(`ring-pool`),` `,x(`b`,{children:g(`ring-d`,{dice:e.pool})})]}),e.children]})}var z=280;function B({lines:e}){let t=c(null),n=c(new Map);return l(()=>{let r=t.current?.parentElement;if(!r)return;let i=e=>r.querySelector(`[data-unit="${e}"]`),a=()=>e.forEach(({from:e,to:n},r)=>{let[a,o]=[i(e),i(n)];t.current?.children[r]?.setAttribute(`d`,a&&o?V(a,o):``)}),o=matchMedia(`(prefers-reduced-motion: reduce)`).matches;for(let e of r.querySelectorAll(`[data-unit]`)){let[t,r,i]=[e.dataset.unit??``,e.offsetLeft,e.offsetTop],a=n.current.get(t);n.current.set(t,{x:r,y:i}),a&&!o&&(a.x!==r||a.y!==i)&&e.animate({translate:[`${a.x-r}px ${a.y-i}px`,`0 0`]},{duration:z,easing:`ease`})}a();let s=new ResizeObserver(a);return s.observe(r),()=>s.disconnect()}),x(`svg`,{ref:t,class:`ring-lines`,"aria-hidden":`true`,children:e.map(({from:e,to:t,kind:n})=>x(`path`,{class:n},`${n} ${e} ${t}`))})}function V(e,t){let[n,r]=[e,t].map(e=>e.offsetLeft+e.offsetWidth/2),i=e.offsetTop+(t.offsetTop>e.offsetTop?e.offsetHeight:0),a=t.offsetTop+(t.offsetTop<e.offsetTop?t.offsetHeight:0),o=e.offsetTop===t.offsetTop?i-22:(i+a)/2;return`M${n} ${i}C${n} ${o} ${r} ${o} ${r} ${a}`}var H=6;function U(e){let{board:t,aims:n=[]}=e,[r,i]=a(null),o=t=>e.onPress?.(t)||i(t.id),c=new Map(t.troops.map(e=>[e.id,e])),l=[...t.troops.flatMap(({id:e,engaged:t})=>t.filter(t=>e<t&&c.get(t)?.engaged.includes(e)).map(t=>({from:e,to:t,kind:`engaged`}))),...n.map(e=>({...e,kind:`aim`}))],u=n=>t.armies.filter(e=>e.side===N(t)===n).map(t=>x(te,{...e,army:t,near:n,press:o},t.side));return x(s,{children:[x(`div`,{class:`ring-field`,children:[u(!1),x(`div`,{class:`ring-front`,children:t.features}),u(!0),x(B,{lines:l})]}),r!==null&&x(L,{board:t,id:r,onClose:()=>i(null)})]})}function te(e){let{board:t,army:n,near:r}=e,i=r?e.onMove:void 0,a=t.hosts.find(({side:e})=>e===n.side),o=n.units.flatMap(e=>t.troops.filter(({id:t})=>t===e.id).map(t=>({unit:e,troop:t}))),s=o.filter(({troop:e})=>e.presence===`fighting`),c=o.filter(({troop:e})=>e.presence===`out`||e.presence===`fled`),l=e=>t=>{t.preventDefault(),i?.(Number(t.dataTransfer?.getData(`text/plain`)),e)},u=(s.some(({troop:e})=>e.stance)?k:[null]).map(t=>x(`div`,{class:`ring-lane`,"data-stance":t,onDragOver:i&&(e=>e.preventDefault()),onDrop:i&&t?l(t):void 0,children:[t&&x(`span`,{class:`ring-lane-name`,children:[x(E,{name:t}),` `,g(`ring-stance-${t}`)]}),x(`div`,{class:s.length<=H?`ring-rank filed`:`ring-rank`,style:{"--files":s.length},children:s.filter(({troop:e})=>e.stance===t).map(t=>x(W,{...e,...t,file:s.indexOf(t)+1,onMove:i},t.unit.id))})]},t)),d=x(`div`,{class:`ring-banner`,children:[x(`b`,{children:n.name}),a&&x(R,{...a,children:[a.miserable&&x(h,{tone:`bad`,children:g(`ring-miserable`)}),a.rallied&&x(h,{tone:`good`,children:g(`ring-rallied`)})]}),c.length>0&&x(`ul`,{class:`ring-gone`,children:c.map(({unit:e,troop:n})=>x(`li`,{children:[x(`s`,{children:M(t,e.id)}),` `,n.fate]},e.id))})]},`banner`),f=[...u,d];return x(`section`,{class:`ring-host ring-${n.side} ${r?`near`:`far`}`,"aria-label":n.name,children:r?f:f.reverse()})}function W({unit:e,troop:t,file:n,onMove:r,...i}){let a=t=>`${100*t/e.endurance}%`,o=n=>{let i=n.key===`ArrowUp`?-1:+(n.key===`ArrowDown`);if(!i)return;n.preventDefault();let a=k[k.indexOf(t.stance??``)+i];a&&r?.(e.id,a)},s=i.note?.(e.id),c={left:t.endurance,of:e.endurance,wounds:t.wounds,might:e.might};return x(`button`,{type:`button`,class:`ring-counter${t.weary?` weary`:``}${i.targets?.includes(e.id)?` target`:``}`,style:{gridColumn:n},"data-unit":e.id,"aria-current":i.selected===e.id||void 0,draggable:!!r,onDragStart:t=>t.dataTransfer?.setData(`text/plain`,String(e.id)),onKeyDown:r&&o,onClick:()=>i.press(e),children:[x(`span`,{class:`ring-counter-top`,children:[x(O,{unit:e}),t.engaged.length>0&&x(`span`,{class:`ring-foes`,"aria-hidden":`true`,children:[x(E,{name:`engaged`}),t.engaged.join(` `)]})]}),x(`span`,{class:`ring-name`,children:e.name}),x(`span`,{class:`ring-health`,"aria-hidden":`true`,children:[x(`b`,{children:t.endurance}),x(`span`,{class:`ring-bar`,children:[x(`span`,{style:{width:a(t.endurance)}}),x(`i`,{style:{left:a(e.weary_at)}})]}),Array.from({length:e.might},(e,n)=>x(`span`,{class:n<t.wounds?`ring-wound taken`:`ring-wound`},n))]}),x(`span`,{class:`visually-hidden`,children:[t.stance&&`${g(`ring-stance-${t.stance}`)}. `,g(`ring-health`,c),` `,t.engaged.length>0&&g(`ring-engaged`,{foes:t.engaged.map(j).join(`, `)})]}),t.conditions.length>0&&x(`span`,{class:`ring-conditions`,children:t.conditions.join(`, `)}),s&&x(`span`,{class:`ring-note`,children:s})]})}function G({board:t,plan:n,edit:r,dock:i}){let a=t.armies.find(({side:e})=>e===t.you);if(!a)return null;let o={picked:n.picked.length,of:a.pick};return x(s,{children:[t.story&&x(`p`,{class:`ring-story`,children:t.story}),t.features&&x(`p`,{class:`faint`,children:g(`ring-features`,{features:t.features})}),t.armies.map(e=>e!==a&&x(I,{army:e,enemy:!0},e.side)),x(F,{army:a,picked:n.picked,onPick:e=>r({kind:`pick`,unit:e})}),x(v,{title:g(`ring-opening`),children:[x(`p`,{class:`faint`,children:x(p,{text:g(`ring-opening-about`,t.numbers)})}),x(`div`,{class:`row ring-advantages`,children:[n.advantages.length===0&&g(`ring-no-advantages`),n.advantages.map(({name:e,bearers:t,certain:n})=>x(h,{tone:n?`good`:`plain`,children:g(n?`ring-advantage`:`ring-advantage-maybe`,{name:e,bearers:t.map(j).join(`, `)})},e))]}),x(Y,{board:t,edit:r,check:n.check})]}),i(x(`div`,{class:`ring-tally`,children:[x(`b`,{role:`status`,class:o.picked>o.of?`over`:void 0,children:g(`ring-picked`,o)}),x(e,{label:g(`ring-check`),odds:q(n.check).success,tone:`good`})]}))]})}function K({board:e,plan:n,edit:r,dock:i}){return x(s,{children:[x(v,{title:g(`ring-closing`),children:[x(`p`,{class:`faint`,children:x(p,{text:g(`ring-closing-about`)})}),x(Y,{board:e,edit:r,check:n.check}),x(`div`,{class:`grid`,children:[x(t,{title:g(`ring-degrees-own`),bars:J(q(n.check))}),x(t,{title:g(`ring-degrees-enemy`),bars:J(n.enemy)})]})]}),x(U,{board:e}),i(null)]})}function q(e){return e.hope&&e.spending||e.saving}function J(e){return e.degrees.filter(({odds:e})=>e.share>=.005)}function Y({board:e,edit:t,check:n}){let r=N(e),i=e.hosts.find(e=>e.side===r)?.hope??0,a=(e,i)=>x(`button`,{type:`button`,class:`ring-option`,"aria-pressed":n.hope===e,onClick:()=>t({kind:`leader`,hope:e}),children:[x(`b`,{children:g(e?`ring-spend`:`ring-save`,{side:r})}),x(`strong`,{children:i.success.percent}),x(`small`,{children:g(`ring-mean-degree`,{degree:i.mean_degree})})]});return x(s,{children:[x(`div`,{class:`ring-options`,children:[a(!1,n.saving),n.spending&&a(!0,n.spending)]}),x(`p`,{class:`faint`,children:x(p,{text:q(n).working})}),n.hope&&i===1&&e.phase===`muster`&&x(d,{tone:`bad`,children:x(p,{text:g(`ring-last-hope`)})})]})}function X(e){let{board:t,plan:n,edit:r,dock:i,focus:a,setFocus:o}=e,c=N(t),l=e=>n.orders.find(({unit:t})=>t===e),u=e=>{let t=l(e)?.deed;return t&&x(s,{children:[x(E,{name:t.verb}),` `,t.target,` `,x(`b`,{children:t.success?.percent??g(`ring-verb-${t.verb}`)})]})},f=({id:e})=>(l(e)&&o(e),!!l(e)),p=l(a),m=t.hosts.find(e=>e.side===c)?.opening??0;return x(s,{children:[t.phase===`volley`&&x(d,{tone:m?`good`:`plain`,children:g(`ring-opened`,{degree:m})}),x(`p`,{class:`faint`,children:g(`ring-orders-how`)}),x(U,{board:t,selected:a,aims:n.orders.flatMap(({unit:e,deed:t})=>t.target?[{from:e,to:t.target}]:[]),note:u,onPress:f}),x(`div`,{class:`ring-orders`,children:n.orders.map(({unit:e,deed:n,hope:r,pool:i})=>{let a=A(t,e);return x(`button`,{type:`button`,class:`ring-deed`,onClick:()=>o(e),children:[a&&x(O,{unit:a}),x(Z,{deed:n}),(r||i>0)&&x(`span`,{class:`ring-spent`,children:[r&&`✦ ${g(`ring-hope`,{side:c})}`,` `,i>0&&`+${g(`ring-d`,{dice:i})}`]})]},e)})}),x(`div`,{class:`row`,children:x(y,{onClick:()=>r({kind:`reset`}),children:g(`ring-best-targets`)})}),i(x(R,{side:c,hope:n.hope_left,pool:n.pool_left,children:x(`span`,{class:`faint`,children:g(`ring-left`)})})),p&&x(ne,{...e,order:p})]})}function Z({deed:{text:e,success:t,harm:n}}){let r=n&&{damage:n.mean_damage,wound:n.wound.percent,out:n.out.percent};return x(s,{children:[x(`span`,{class:`ring-deed-text`,children:e}),t&&x(`strong`,{title:t.fraction,children:t.percent}),r&&x(`small`,{children:g(n.out.share>0?`ring-harm-out`:`ring-harm`,r)}),t&&x(`span`,{class:`ring-chance`,style:{width:`${t.share*100}%`}})]})}function ne({board:t,plan:n,edit:r,setFocus:i,order:a}){let{unit:o,deed:c}=a,[l,u]=[N(t),A(t,o)],f=n.focus?.unit===o?n.focus:null,_=f?.ranged?[`heavy`,`pierce`]:[`heavy`,`pierce`,`fend`],v=e=>r({kind:`pool`,unit:o,by:e});return x(m,{title:M(t,o),onClose:()=>i(null),children:[x(`div`,{class:`ring-choices`,children:f?.choices.map((e,n)=>x(`button`,{type:`button`,class:`ring-deed`,"data-verb":e.verb,"aria-pressed":n===f.chosen,onClick:()=>r({kind:`act`,unit:o,choice:n}),children:[x(E,{name:e.verb}),x(Z,{deed:e}),!e.harm&&x(`small`,{children:g(`ring-about-${e.verb}`,t.numbers)})]},n))}),c.working&&x(s,{children:[c.success&&x(e,{label:g(`ring-success`),odds:c.success,tone:`good`}),x(`p`,{class:`faint`,children:x(p,{text:c.working})}),x(`div`,{class:`row ring-aid`,children:[(a.hope||n.hope_left>0)&&x(h,{pressed:a.hope,onClick:()=>r({kind:`hope`,unit:o}),children:[x(`span`,{"aria-hidden":`true`,children:`✦`}),` `,g(`ring-spend`,{side:l})]}),a.pool+n.pool_left>0&&x(`span`,{class:`row`,children:[x(y,{icon:`minus`,label:g(`ring-pool-less`),disabled:a.pool===0,onClick:()=>v(-1)}),x(`output`,{children:g(`ring-from-pool`,{dice:a.pool})}),x(y,{icon:`plus`,label:g(`ring-pool-more`),disabled:!n.pool_left,onClick:()=>v(1)})]})]}),x(R,{side:l,hope:n.hope_left,pool:n.pool_left,children:x(`span`,{class:`faint`,children:g(`ring-left`)})}),a.hope&&n.hope_left===0&&x(d,{tone:`bad`,children:x(p,{text:g(`ring-last-hope`)})})]}),c.harm&&x(`fieldset`,{class:`ring-icons`,children:[x(`legend`,{children:g(`ring-icons`)}),x(`div`,{class:`ring-options`,children:_.map(e=>x(`button`,{type:`button`,class:`ring-option`,"aria-pressed":a.icons===e,onClick:()=>r({kind:`icons`,unit:o,icons:e}),children:[x(`b`,{children:g(`ring-icons-${e}`)}),x(`small`,{children:g(`ring-icons-about-${e}`,t.numbers)})]},e))})]}),u&&x(`details`,{children:[x(`summary`,{children:g(`ring-card`)}),x(P,{unit:u})]}),x(y,{kind:`primary`,onClick:()=>i(null),children:g(`ring-done`)})]})}function Q({board:e,plan:t,edit:n,dock:r}){let i=t.placings.map(({unit:e})=>e).sort((e,t)=>e-t),[o,u]=a(i[0]),[d,f]=a(!1),p=e=>t.placings.find(({unit:t})=>t===e),m=p(o)??t.placings[0],_=c(null);if(l(()=>{_.current!==null&&document.activeElement===document.body&&document.querySelector(`[data-unit="${_.current}"]`)?.focus()},[t]),l(()=>{document.activeElement?.matches(`textarea`)||document.querySelector(`[data-unit="${m?.unit}"]`)?.scrollIntoView({block:`nearest`})},[m?.unit,m?.stance]),!m)return r(null);let{unit:v}=m,b=(e,t)=>{p(e)&&(_.current=document.activeElement?.matches(`[data-unit]`)?e:null,u(e),n({kind:`stance`,unit:e,stance:t}))},S=({id:t,side:r})=>{if(r===e.you)u(t);else if(m.melee)n({kind:`prefer`,unit:v,enemy:t});else return!1;return!0},C=e=>u(i[(i.indexOf(v)+e+i.length)%i.length]),w=e=>{let[t,n]=[p(e),m.prefers.indexOf(e)+1];return t&&!t.armed?g(`ring-unarmed`):t?.prefers.length?g(`ring-seeks`,{foes:t.prefers.map(j).join(`, `)}):n>0&&g(`ring-rank`,{rank:n})},T=e.troops.map(e=>{let t=p(e.id);return t?{...e,stance:t.stance,engaged:t.engaged}:{...e,engaged:e.engaged.filter(t=>p(t)?.engaged.includes(e.id))}}),D=e.troops.some(({stance:e})=>e);return x(s,{children:[x(`p`,{class:`faint`,children:[g(`ring-stances-how`),` `,D&&g(`ring-stances-stale`)]}),x(U,{board:{...e,troops:T},selected:v,targets:m.prefers,aims:m.prefers.map(e=>({from:v,to:e})),note:w,onPress:S,onMove:b}),x(re,{board:e,rearward:t.rearward}),x(`div`,{class:`row`,children:[x(`span`,{class:`faint`,children:g(`ring-queue`)}),t.placings.filter(({melee:e})=>e).map(({unit:e})=>x(h,{onClick:()=>n({kind:`first`,unit:e}),children:j(e)},e))]}),x(`div`,{class:`row`,children:x(y,{onClick:()=>n({kind:`reset`}),children:g(D?`ring-same`:`ring-all-open`)})}),r(x(s,{children:[x(`div`,{class:`ring-current`,children:[x(y,{kind:`quiet`,icon:`left`,label:g(`ring-unit-before`),onClick:()=>C(-1)}),x(y,{kind:`quiet`,onClick:()=>f(!0),children:x(`b`,{"aria-live":`polite`,children:M(e,v)})}),x(y,{kind:`quiet`,icon:`right`,label:g(`ring-unit-after`),onClick:()=>C(1)})]}),x(`div`,{class:`ring-stances`,children:k.map(e=>x(`button`,{type:`button`,class:`ring-option`,"aria-pressed":m.stance===e,onClick:()=>b(v,e),children:[x(`span`,{children:[x(E,{name:e}),e===`rearward`&&` ${t.rearward.taken}/${t.rearward.room}`]}),g(`ring-stance-short-${e}`)]},e))}),x(`p`,{class:`ring-hint`,children:g(`ring-stance-about-${m.stance}`,e.numbers)})]})),d&&x(L,{board:e,id:v,onClose:()=>f(!1)})]})}function re({board:e,rearward:t}){let{outnumbered:n,...r}=t,i=(t,n)=>x(`li`,{class:n?`met`:`broken`,children:[x(`span`,{role:`img`,"aria-label":g(n?`ring-limit-met`:`ring-limit-broken`),children:n?`✓`:`✕`}),g(t,{...e.numbers,...r})]});return x(`div`,{class:`ring-limits`,children:[x(`b`,{children:x(p,{text:g(`ring-rearward`,r)})}),x(`ul`,{children:[i(`ring-limit-odds`,!n),i(`ring-limit-screen`,r.in_melee>=r.screen)]})]})}function $({board:e}){return e.phase===`muster`?x(`div`,{class:`stack`,children:e.armies.map(e=>x(I,{army:e,open:!0},e.side))}):x(U,{board:e})}var ie=70;function ae({roll:e}){let t=e=>({animationDelay:`${e*ie}ms`});return x(`div`,{class:`ring-roll ring-${e.side}`,children:[x(`div`,{class:`ring-dice`,children:[e.feats.map(({face:e,kept:n},r)=>{let i=e===`eye`||e===`rune`,a=g(`ring-feat-die`,{face:i?g(`ring-${e}`):e});return x(`span`,{class:`ring-feat ${e}${n?``:` void`}`,style:t(r),role:`img`,title:a,"aria-label":n?a:g(`ring-die-void`,{name:a}),children:i?x(E,{name:e}):e},`feat ${r}`)}),e.dice.map(({face:n,icon:r,counts:i},a)=>{let o=g(r?`ring-icon-die`:`ring-success-die`,{face:n});return x(`span`,{class:`ring-die${r?` sign`:``}${i?``:` void`}`,style:t(a+e.feats.length),role:`img`,"aria-label":i?o:g(`ring-die-void`,{name:o}),children:n},a)})]}),x(`p`,{class:e.passed?`ring-result passed`:`ring-result`,children:[x(`b`,{children:e.result}),` `,x(`small`,{children:e.sum})]})]})}var oe=2400;function se({before:e,beats:t},n){let r=t.slice(0,n+1).flatMap(e=>e.changes),i=new Map([...e.troops,...r].map(e=>[e.id,e]));return{...e,troops:[...i.values()],hosts:t[n]?.hosts??e.hosts}}var ce={words:{en:`ring-calculator-check = The odds of a check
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

ring-advise = Advise me
ring-sealed = Sent
ring-garbled = Mend or clear the text to use these controls.
ring-seal-muster = To battle
ring-seal-volley = Loose the volley
ring-seal-stances = Take these stances
ring-seal-actions = Give the orders
ring-seal-closing = Make the check
ring-picked = Picked { $picked } of { $of }
ring-check = Check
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
ring-stances-how = Choose a unit of yours, then its stance. Tap enemies to say whom it would rather engage.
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
ring-orders-how = The best targets are already set. Tap a unit of yours to change its order or add dice.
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
ring-health = Выносливость { $left } из { $of }, Раны: { $wounds } из { $might }.
ring-engaged = В схватке: { $foes }.
ring-features = Поле боя: { $features }.
ring-card = Карточка отряда

## Deciding

ring-advise = Совет
ring-sealed = Отправлено
ring-garbled = Исправьте или сотрите текст, чтобы пользоваться кнопками.
ring-seal-muster = В бой
ring-seal-volley = Дать залп
ring-seal-stances = Занять позиции
ring-seal-actions = Отдать приказы
ring-seal-closing = Пройти проверку
ring-picked = Выбрано { $picked } из { $of }
ring-check = Проверка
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
ring-degrees-enemy = У противника, без траты пункта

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
ring-stances-how = Выберите свой отряд, затем позицию. Нажимайте на врагов, с которыми ему лучше сойтись.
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
ring-orders-how = Лучшие цели уже выбраны. Нажмите на свой отряд, чтобы изменить приказ или добавить костей.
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
ring-feat-die = Кость Подвига: { $face }
ring-success-die = Кость успеха: { $face }
ring-icon-die = { ring-success-die }, знак успеха
ring-die-void = { $name }, не в счёт
ring-step = Шаг
ring-step-back = Шаг назад
ring-step-on = Шаг вперёд
ring-play = Воспроизвести
ring-pause = Пауза
`},Planner:function({board:e,battle:t,deciding:i,draft:s,submit:l,suggest:u,busy:f}){let[m,h]=a(null),{value:_,pending:v}=r(i?{focus:m}:null),b=n(({text:e})=>e),S=c(null);if(o(()=>{document.activeElement===document.body&&S.current?.focus({preventScroll:!0})},[!_]),!_)return i&&v?null:x($,{board:e});let C=e=>b({edit:e}),w=t.you?.sealed===s,T=async()=>{let e=await C({kind:`keep`});e&&await l(e.text)},{sketch:E,faults:D}=_,O=E.kind===`muster`&&!_.garbled?void 0:D[0],k={board:e,edit:C,dock:t=>x(`div`,{class:`ring-dock`,children:[t,O&&x(d,{tone:`bad`,children:[x(p,{text:O.message}),_.garbled&&`. ${g(`ring-garbled`)}`]}),x(`div`,{class:`ring-seal`,children:[x(y,{onClick:u,children:g(`ring-advise`)}),w?x(`span`,{class:`stamp`,children:g(`ring-sealed`)}):x(y,{kind:`primary`,disabled:f||D.length>0,onClick:T,children:g(`ring-seal-${e.phase}`)})]})]})};return x(`div`,{class:`ring-planner stack`,"data-phase":e.phase,"aria-busy":v,children:[x(`h2`,{ref:S,tabIndex:-1,children:e.task}),E.kind===`muster`&&x(G,{...k,plan:E.plan}),E.kind===`stances`&&x(Q,{...k,plan:E.plan}),E.kind===`orders`&&x(X,{...k,plan:E.plan,focus:m,setFocus:h}),E.kind===`closing`&&x(K,{...k,plan:E.plan})]})},Player:function({scenes:e,entry:t,setEntry:n}){let{beats:r}=e,[i,s]=a(0),[l,u]=a(()=>!matchMedia(`(prefers-reduced-motion: reduce)`).matches),d=c(null),[f,m]=[r[i],r.length-1],h=l&&i<m,_=e=>{s(e),n(r[e]?.entry??null)},v=e=>{u(!1),_(e)},b=()=>{i===m&&_(0),u(!h)};if(o(()=>{let e=h?setTimeout(()=>_(i+1),oe):void 0;return()=>clearTimeout(e)},[h,i]),o(()=>{let e=r.findIndex(e=>e.entry===t);t===null||e<0||e===i||(v(e),(d.current?.getBoundingClientRect().top??0)<0&&d.current?.scrollIntoView())},[t]),!f)return x($,{board:e.before});let{actor:S,targets:C,roll:w}=f,T=C[0]??S;return x(`div`,{class:`ring-player`,ref:d,children:[x(`div`,{class:`ring-tray`,children:[x(`div`,{class:`ring-transport`,children:[x(y,{icon:`left`,label:g(`ring-step-back`),disabled:i===0,onClick:()=>v(i-1)}),x(y,{icon:h?`pause`:`play`,label:g(h?`ring-pause`:`ring-play`),onClick:b}),x(y,{icon:`right`,label:g(`ring-step-on`),disabled:i===m,onClick:()=>v(i+1)}),x(`input`,{type:`range`,min:0,max:m,value:i,"aria-label":g(`ring-step`),"aria-valuetext":`${i+1}/${r.length}`,onInput:e=>v(Number(e.currentTarget.value))}),x(`small`,{children:[i+1,`/`,r.length]})]}),x(`div`,{class:`ring-beat`,tabIndex:0,"aria-live":h?`off`:`polite`,children:[x(`h3`,{children:f.heading}),w&&x(ae,{roll:w},i),f.verdict&&x(`p`,{class:`ring-verdict`,children:x(p,{text:f.verdict})}),f.lines.map((e,t)=>x(`p`,{children:x(p,{text:e})},t))]})]}),x(U,{board:se(e,i),selected:S,targets:w?.passed===!1?[]:C,aims:S?C.map(e=>({from:S,to:e})):[],note:e=>e===T&&w&&x(`span`,{class:`ring-flash`,children:w.result})})]})},calculators:[{id:`check`,Component:function(){let[n,r]=u(S),{value:a,problems:o}=i(`ring`,`check`,n);return x(`div`,{class:`grid`,children:[x(v,{children:[x(`div`,{class:`row pickers`,children:[x(f,{label:g(`ring-dice`),min:0,max:20,value:n.dice,onChange:e=>r({dice:e})}),x(f,{label:g(`ring-tn`),min:0,max:99,value:n.tn,onChange:e=>r({tn:e})})]}),x(`div`,{children:C.map(e=>x(b,{label:g(`ring-${e}`),value:n[e],onChange:t=>r({[e]:t})},e))})]}),x(v,{children:[x(_,{problems:o}),a&&x(e,{label:g(`ring-success`),odds:a.success,tone:`good`}),a&&x(t,{title:g(`ring-success-icons`),bars:a.icons})]})]})}}]};export{ce as default};
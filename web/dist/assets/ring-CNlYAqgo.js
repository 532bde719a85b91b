import{_ as e,a as t,b as n,c as r,d as i,f as a,g as o,h as s,i as c,l,m as u,n as d,o as f,p,r as m,s as h,t as g,u as _,v,x as y,y as b}from"./index-BVEHsI-Y.js";function x({label:e,odds:t,tone:n=`plain`}){return i(`div`,{class:`odds ${n}`,title:t.fraction,children:[i(`span`,{children:e}),i(`span`,{class:`track`,children:i(`span`,{style:{width:`${t.share*100}%`}})}),i(`b`,{children:t.percent})]})}function S({title:e,bars:t}){return i(`figure`,{class:`bars`,children:[i(`figcaption`,{children:e}),t.map(({label:e,odds:t})=>i(x,{label:e,odds:t},e))]})}function C(e){let t=o(g),[n,r]=[t?.desk.value,t?.draft.text.value??``];return p(e!==null&&n?.battle.you?i=>u.plan(t?.token??``,n?.battle.ruleset??``,{draft:r,query:e},i):null,[e,r,n?.version])}var w={dice:3,tn:14,favoured:!1,ill_favoured:!1,weary:!1,miserable:!1},T=[`favoured`,`ill_favoured`,`weary`,`miserable`],E={attack:`M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4`,engaged:`M4 4l15 15M20 4L5 19M14 20l6-6M4 14l6 6`,forward:`M5 12l7-7 7 7M5 19l7-7 7 7`,open:`M12 4l8 8-8 8-8-8z`,defensive:`M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z`,rearward:`M6 3c11 1 14 4 15 15M6 3l15 15M4 20L19 5M15 5h4v4`,intimidate:`M13 2L5 14h6l-1 8 9-13h-6z`,rally:`M6 21V3M6 4h13l-3 4 3 4H6`,prepare:`M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6`,leave:`M10 4H5v16h5M10 12h11M17 8l4 4-4 4`,wait:`M7 3h10v4l-5 5 5 5v4H7v-4l5-5-5-5z`,dwarves:`M4 21L16 7M8 4c6-1 11 3 13 9-3-4-8-8-13-9z`,elves:`M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM3 21L14 10`,orcs:`M8 16C14 14 18 10 19 3c4 8-1 14-9 16zM6 13l6 8M8 18l-4 3`,trolls:`M4 20l7-11c2-6 7-6 9-4s1 6-4 8zM14 8h.1M17 9h.1`,wolves:`M4 3l5 4h6l5-4v10l-8 8-8-8zM9 12h.1M15 12h.1`,spiders:`M12 9a3 4 0 100 8 3 4 0 000-8zM10 10L6 7V3M14 10l4-3V3M9 13H3M15 13h6M10 16l-4 2v3M14 16l4 2v3`,riders:`M4 20h4C3 10 7 4 12 4s9 6 4 16h4`,eye:`M2 12q10-12 20 0-10 12-20 0zM12 8v8`,rune:`M9 21V3M9 10l8-6M9 16l9-7`},D={protect:`defensive`,break:`leave`,archers:`rearward`};function O({name:e}){return i(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:i(`path`,{d:E[D[e]??e]})})}var k=[`archers`,`riders`,`trolls`,`spiders`,`wolves`,`dwarves`,`elves`,`orcs`];function A({unit:e}){return i(`span`,{class:`ring-badge ring-${e.side}`,children:[i(O,{name:k.find(t=>e.kinds.includes(t))??`attack`}),e.id]})}var j=[`forward`,`open`,`defensive`,`rearward`];function M(e,t){return e.armies.flatMap(e=>e.units).find(e=>e.id===t)}function N(e){return s(`ring-number`,{id:e})}function P(e,t){return`${N(t)} ${M(e,t)?.name??``}`}function F(e){return e.you??`light`}var I=[`endurance`,`weary_at`,`might`,`tn`,`parry`,`armour`,`tasks`];function L({unit:e}){return i(y,{children:[i(`dl`,{class:`ring-stats`,children:I.map(t=>i(`div`,{children:[i(`dt`,{children:s(`ring-stat-${t}`)}),i(`dd`,{children:t===`armour`||t===`tasks`?s(`ring-d`,{dice:e[t]}):e[t]})]},t))}),e.weapons.map(({ranged:e,...t},n)=>i(`p`,{class:`ring-weapon`,children:[i(O,{name:e?`rearward`:`attack`}),i(`span`,{children:[i(`b`,{children:t.name}),` `,s(e?`ring-weapon-ranged`:`ring-weapon`,t)]})]},n)),e.abilities.map(({text:e,advantage:t})=>i(`p`,{class:t?`ring-ability advantage`:`ring-ability`,children:e},e))]})}function R({army:e,picked:t,onPick:n}){let r=r=>{let a=t?.includes(r.id)??!1,o=i(y,{children:[i(A,{unit:r}),i(`span`,{children:[i(`b`,{children:r.name}),` `,i(`small`,{children:r.kinds_text})]})]});return i(`li`,{class:`ring-card ring-${e.side}${a?` picked`:``}`,children:[n?i(`button`,{type:`button`,class:`ring-card-head`,"aria-pressed":a,onClick:()=>n(r.id),children:[o,i(`span`,{class:`ring-tick`,"aria-hidden":`true`,children:a?`✓`:`+`})]}):i(`div`,{class:`ring-card-head`,children:o}),i(L,{unit:r})]},r.id)},{leader:a,battle:o,tn:c,hope:l,side:u}=e;return i(`div`,{class:`stack tight`,children:[i(`p`,{class:`faint`,children:s(`ring-leader`,{leader:a,battle:o,tn:c,hope:l,side:u})}),e.abilities.map(({text:e})=>i(`p`,{class:`ring-ability`,children:e},e)),i(`ul`,{class:`ring-roster`,children:e.units.map(r)})]})}function z({army:e,open:t,enemy:n}){return i(`details`,{class:`ring-fold`,open:t,children:[i(`summary`,{children:s(n?`ring-roster-enemy`:`ring-roster-of`,{army:e.name,pick:e.pick,of:e.units.length})}),i(R,{army:e})]})}function B({board:e,id:t,onClose:n}){let[r,a]=[M(e,t),e.troops.find(e=>e.id===t)];return!r||!a?null:i(f,{title:P(e,t),onClose:n,children:[i(`p`,{children:s(`ring-health`,{left:a.endurance,of:r.endurance,wounds:a.wounds,might:r.might})}),i(`div`,{class:`row`,children:[r.kinds_text,a.fate,...a.conditions].map(e=>e&&i(l,{children:e},e))}),a.engaged.length>0&&i(`p`,{children:s(`ring-engaged`,{foes:a.engaged.map(t=>P(e,t)).join(`, `)})}),i(L,{unit:r})]})}function V(e){return i(`span`,{class:`ring-purse`,children:[i(`span`,{children:[i(`i`,{"aria-hidden":`true`,children:`✦`}),` `,s(`ring-hope`,{side:e.side}),` `,i(`b`,{children:e.hope})]}),i(`span`,{children:[s(`ring-pool`),` `,i(`b`,{children:s(`ring-d`,{dice:e.pool})})]}),e.children]})}var H=280;function U({lines:t}){let n=e(null),r=e(new Map);return v(()=>{let e=n.current?.parentElement;if(!e)return;let i=t=>e.querySelector(`[data-unit="${t}"]`),a=()=>t.forEach(({from:e,to:t},r)=>{let[a,o]=[i(e),i(t)];n.current?.children[r]?.setAttribute(`d`,a&&o?W(a,o):``)}),o=matchMedia(`(prefers-reduced-motion: reduce)`).matches;for(let t of e.querySelectorAll(`[data-unit]`)){let[e,n,i]=[t.dataset.unit??``,t.offsetLeft,t.offsetTop],a=r.current.get(e);r.current.set(e,{x:n,y:i}),a&&!o&&(a.x!==n||a.y!==i)&&t.animate({translate:[`${a.x-n}px ${a.y-i}px`,`0 0`]},{duration:H,easing:`ease`})}a();let s=new ResizeObserver(a);return s.observe(e),()=>s.disconnect()}),i(`svg`,{ref:n,class:`ring-lines`,"aria-hidden":`true`,children:t.map(({from:e,to:t,kind:n})=>i(`path`,{class:n},`${n} ${e} ${t}`))})}function W(e,t){let[n,r]=[e,t].map(e=>e.offsetLeft+e.offsetWidth/2),i=e.offsetTop+(t.offsetTop>e.offsetTop?e.offsetHeight:0),a=t.offsetTop+(t.offsetTop<e.offsetTop?t.offsetHeight:0),o=e.offsetTop===t.offsetTop?i-22:(i+a)/2;return`M${n} ${i}C${n} ${o} ${r} ${o} ${r} ${a}`}var G=6;function K(e){let{board:t,aims:n=[]}=e,[r,a]=b(null),o=t=>e.onPress?.(t)||a(t.id),s=new Map(t.troops.map(e=>[e.id,e])),c=[...t.troops.flatMap(({id:e,engaged:t})=>t.filter(t=>e<t&&s.get(t)?.engaged.includes(e)).map(t=>({from:e,to:t,kind:`engaged`}))),...n.map(e=>({...e,kind:`aim`}))],l=n=>t.armies.filter(e=>e.side===F(t)===n).map(t=>i(q,{...e,army:t,near:n,press:o},t.side));return i(y,{children:[i(`div`,{class:`ring-field`,children:[l(!1),i(`div`,{class:`ring-front`,children:t.features}),l(!0),i(U,{lines:c})]}),r!==null&&i(B,{board:t,id:r,onClose:()=>a(null)})]})}function q(e){let{board:t,army:n,near:r}=e,a=r?e.onMove:void 0,o=t.hosts.find(({side:e})=>e===n.side),c=n.units.flatMap(e=>t.troops.filter(({id:t})=>t===e.id).map(t=>({unit:e,troop:t}))),u=c.filter(({troop:e})=>e.presence===`fighting`),d=c.filter(({troop:e})=>e.presence===`out`||e.presence===`fled`),f=e=>t=>{t.preventDefault(),a?.(Number(t.dataTransfer?.getData(`text/plain`)),e)},p=(u.some(({troop:e})=>e.stance)?j:[null]).map(t=>i(`div`,{class:`ring-lane`,"data-stance":t,onDragOver:a&&(e=>e.preventDefault()),onDrop:a&&t?f(t):void 0,children:[t&&i(`span`,{class:`ring-lane-name`,children:[i(O,{name:t}),` `,s(`ring-stance-${t}`)]}),i(`div`,{class:u.length<=G?`ring-rank filed`:`ring-rank`,style:{"--files":u.length},children:u.filter(({troop:e})=>e.stance===t).map(t=>i(J,{...e,...t,file:u.indexOf(t)+1,onMove:a},t.unit.id))})]},t)),m=i(`div`,{class:`ring-banner`,children:[i(`b`,{children:n.name}),o&&i(V,{...o,children:[o.miserable&&i(l,{tone:`bad`,children:s(`ring-miserable`)}),o.rallied&&i(l,{tone:`good`,children:s(`ring-rallied`)})]}),d.length>0&&i(`ul`,{class:`ring-gone`,children:d.map(({unit:e,troop:n})=>i(`li`,{children:[i(`s`,{children:P(t,e.id)}),` `,n.fate]},e.id))})]},`banner`),h=[...p,m];return i(`section`,{class:`ring-host ring-${n.side} ${r?`near`:`far`}`,"aria-label":n.name,children:r?h:h.reverse()})}function J({unit:e,troop:t,file:n,onMove:r,...a}){let o=t=>`${100*t/e.endurance}%`,c=n=>{let i=n.key===`ArrowUp`?-1:+(n.key===`ArrowDown`);if(!i)return;n.preventDefault();let a=j[j.indexOf(t.stance??``)+i];a&&r?.(e.id,a)},l=a.note?.(e.id),u={left:t.endurance,of:e.endurance,wounds:t.wounds,might:e.might};return i(`button`,{type:`button`,class:`ring-counter${t.weary?` weary`:``}${a.targets?.includes(e.id)?` target`:``}`,style:{gridColumn:n},"data-unit":e.id,"aria-current":a.selected===e.id||void 0,draggable:!!r,onDragStart:t=>t.dataTransfer?.setData(`text/plain`,String(e.id)),onKeyDown:r&&c,onClick:()=>a.press(e),children:[i(`span`,{class:`ring-counter-top`,children:[i(A,{unit:e}),t.engaged.length>0&&i(`span`,{class:`ring-foes`,"aria-hidden":`true`,children:[i(O,{name:`engaged`}),t.engaged.join(` `)]})]}),i(`span`,{class:`ring-name`,children:e.name}),i(`span`,{class:`ring-health`,"aria-hidden":`true`,children:[i(`b`,{children:t.endurance}),i(`span`,{class:`ring-bar`,children:[i(`span`,{style:{width:o(t.endurance)}}),i(`i`,{style:{left:o(e.weary_at)}})]}),Array.from({length:e.might},(e,n)=>i(`span`,{class:n<t.wounds?`ring-wound taken`:`ring-wound`},n))]}),i(`span`,{class:`visually-hidden`,children:[t.stance&&`${s(`ring-stance-${t.stance}`)}. `,s(`ring-health`,u),` `,t.engaged.length>0&&s(`ring-engaged`,{foes:t.engaged.map(N).join(`, `)})]}),t.conditions.length>0&&i(`span`,{class:`ring-conditions`,children:t.conditions.join(`, `)}),l&&i(`span`,{class:`ring-note`,children:l})]})}function ee({board:e,plan:t,edit:n,dock:a}){let o=e.armies.find(({side:t})=>t===e.you);if(!o)return null;let u={picked:t.picked.length,of:o.pick};return i(y,{children:[e.story&&i(`p`,{class:`ring-story`,children:e.story}),e.features&&i(`p`,{class:`faint`,children:s(`ring-features`,{features:e.features})}),e.armies.map(e=>e!==o&&i(z,{army:e,enemy:!0},e.side)),i(R,{army:o,picked:t.picked,onPick:e=>n({kind:`pick`,unit:e})}),i(r,{title:s(`ring-opening`),children:[i(`p`,{class:`faint`,children:i(c,{text:s(`ring-opening-about`,e.numbers)})}),i(`div`,{class:`row ring-advantages`,children:[t.advantages.length===0&&s(`ring-no-advantages`),t.advantages.map(({name:e,bearers:t,certain:n})=>i(l,{tone:n?`good`:`plain`,children:s(n?`ring-advantage`:`ring-advantage-maybe`,{name:e,bearers:t.map(N).join(`, `)})},e))]}),i(Z,{board:e,edit:n,check:t.check})]}),a(i(`div`,{class:`ring-tally`,children:[i(`b`,{role:`status`,class:u.picked>u.of?`over`:void 0,children:s(`ring-picked`,u)}),i(x,{label:s(`ring-check`),odds:Y(t.check).success,tone:`good`})]}))]})}function te({board:e,plan:t,edit:n,dock:a}){return i(y,{children:[i(r,{title:s(`ring-closing`),children:[i(`p`,{class:`faint`,children:i(c,{text:s(`ring-closing-about`)})}),i(Z,{board:e,edit:n,check:t.check}),i(`div`,{class:`grid`,children:[i(S,{title:s(`ring-degrees-own`),bars:X(Y(t.check))}),i(S,{title:s(`ring-degrees-enemy`),bars:X(t.enemy)})]})]}),i(K,{board:e}),a(null)]})}function Y(e){return e.hope&&e.spending||e.saving}function X(e){return e.degrees.filter(({odds:e})=>e.share>=.005)}function Z({board:e,edit:t,check:n}){let r=F(e),a=e.hosts.find(e=>e.side===r)?.hope??0,o=(e,a)=>i(`button`,{type:`button`,class:`ring-option`,"aria-pressed":n.hope===e,onClick:()=>t({kind:`leader`,hope:e}),children:[i(`b`,{children:s(e?`ring-spend`:`ring-save`,{side:r})}),i(`strong`,{children:a.success.percent}),i(`small`,{children:s(`ring-mean-degree`,{degree:a.mean_degree})})]});return i(y,{children:[i(`div`,{class:`ring-options`,children:[o(!1,n.saving),n.spending&&o(!0,n.spending)]}),i(`p`,{class:`faint`,children:i(c,{text:Y(n).working})}),n.hope&&a===1&&e.phase===`muster`&&i(_,{tone:`bad`,children:i(c,{text:s(`ring-last-hope`)})})]})}function ne(e){let{board:t,plan:n,edit:r,dock:a,focus:o,setFocus:c}=e,l=F(t),u=e=>n.orders.find(({unit:t})=>t===e),d=e=>{let t=u(e)?.deed;return t&&i(y,{children:[i(O,{name:t.verb}),` `,t.target,` `,i(`b`,{children:t.success?.percent??s(`ring-verb-${t.verb}`)})]})},f=({id:e})=>(u(e)&&c(e),!!u(e)),p=u(o),m=t.hosts.find(e=>e.side===l)?.opening??0;return i(y,{children:[t.phase===`volley`&&i(_,{tone:m?`good`:`plain`,children:s(`ring-opened`,{degree:m})}),i(`p`,{class:`faint`,children:s(`ring-orders-how`)}),i(K,{board:t,selected:o,aims:n.orders.flatMap(({unit:e,deed:t})=>t.target?[{from:e,to:t.target}]:[]),note:d,onPress:f}),i(`div`,{class:`ring-orders`,children:n.orders.map(({unit:e,deed:n,hope:r,pool:a})=>{let o=M(t,e);return i(`button`,{type:`button`,class:`ring-deed`,onClick:()=>c(e),children:[o&&i(A,{unit:o}),i(Q,{deed:n}),(r||a>0)&&i(`span`,{class:`ring-spent`,children:[r&&`✦ ${s(`ring-hope`,{side:l})}`,` `,a>0&&`+${s(`ring-d`,{dice:a})}`]})]},e)})}),i(`div`,{class:`row`,children:i(h,{onClick:()=>r({kind:`reset`}),children:s(`ring-best-targets`)})}),a(i(V,{side:l,hope:n.hope_left,pool:n.pool_left,children:i(`span`,{class:`faint`,children:s(`ring-left`)})})),p&&i(re,{...e,order:p})]})}function Q({deed:{text:e,success:t,harm:n}}){let r=n&&{damage:n.mean_damage,wound:n.wound.percent,out:n.out.percent};return i(y,{children:[i(`span`,{class:`ring-deed-text`,children:e}),t&&i(`strong`,{title:t.fraction,children:t.percent}),r&&i(`small`,{children:s(n.out.share>0?`ring-harm-out`:`ring-harm`,r)}),t&&i(`span`,{class:`ring-chance`,style:{width:`${t.share*100}%`}})]})}function re({board:e,plan:t,edit:n,setFocus:r,order:a}){let{unit:o,deed:u}=a,[d,p]=[F(e),M(e,o)],m=t.focus?.unit===o?t.focus:null,g=m?.ranged?[`heavy`,`pierce`]:[`heavy`,`pierce`,`fend`],v=e=>n({kind:`pool`,unit:o,by:e});return i(f,{title:P(e,o),onClose:()=>r(null),children:[i(`div`,{class:`ring-choices`,children:m?.choices.map((t,r)=>i(`button`,{type:`button`,class:`ring-deed`,"data-verb":t.verb,"aria-pressed":r===m.chosen,onClick:()=>n({kind:`act`,unit:o,choice:r}),children:[i(O,{name:t.verb}),i(Q,{deed:t}),!t.harm&&i(`small`,{children:s(`ring-about-${t.verb}`,e.numbers)})]},r))}),u.working&&i(y,{children:[u.success&&i(x,{label:s(`ring-success`),odds:u.success,tone:`good`}),i(`p`,{class:`faint`,children:i(c,{text:u.working})}),i(`div`,{class:`row ring-aid`,children:[(a.hope||t.hope_left>0)&&i(l,{pressed:a.hope,onClick:()=>n({kind:`hope`,unit:o}),children:[i(`span`,{"aria-hidden":`true`,children:`✦`}),` `,s(`ring-spend`,{side:d})]}),a.pool+t.pool_left>0&&i(`span`,{class:`row`,children:[i(h,{icon:`minus`,label:s(`ring-pool-less`),disabled:a.pool===0,onClick:()=>v(-1)}),i(`output`,{children:s(`ring-from-pool`,{dice:a.pool})}),i(h,{icon:`plus`,label:s(`ring-pool-more`),disabled:!t.pool_left,onClick:()=>v(1)})]})]}),i(V,{side:d,hope:t.hope_left,pool:t.pool_left,children:i(`span`,{class:`faint`,children:s(`ring-left`)})}),a.hope&&t.hope_left===0&&i(_,{tone:`bad`,children:i(c,{text:s(`ring-last-hope`)})})]}),u.harm&&i(`fieldset`,{class:`ring-icons`,children:[i(`legend`,{children:s(`ring-icons`)}),i(`div`,{class:`ring-options`,children:g.map(t=>i(`button`,{type:`button`,class:`ring-option`,"aria-pressed":a.icons===t,onClick:()=>n({kind:`icons`,unit:o,icons:t}),children:[i(`b`,{children:s(`ring-icons-${t}`)}),i(`small`,{children:s(`ring-icons-about-${t}`,e.numbers)})]},t))})]}),p&&i(`details`,{children:[i(`summary`,{children:s(`ring-card`)}),i(L,{unit:p})]}),i(h,{kind:`primary`,onClick:()=>r(null),children:s(`ring-done`)})]})}function ie({board:t,plan:n,edit:r,dock:a}){let o=n.placings.map(({unit:e})=>e).sort((e,t)=>e-t),[c,u]=b(o[0]),[d,f]=b(!1),p=e=>n.placings.find(({unit:t})=>t===e),m=p(c)??n.placings[0],g=e(null);if(v(()=>{g.current!==null&&document.activeElement===document.body&&document.querySelector(`[data-unit="${g.current}"]`)?.focus()},[n]),v(()=>{document.activeElement?.matches(`textarea`)||document.querySelector(`[data-unit="${m?.unit}"]`)?.scrollIntoView({block:`nearest`})},[m?.unit,m?.stance]),!m)return a(null);let{unit:_}=m,x=(e,t)=>{p(e)&&(g.current=document.activeElement?.matches(`[data-unit]`)?e:null,u(e),r({kind:`stance`,unit:e,stance:t}))},S=({id:e,side:n})=>{if(n===t.you)u(e);else if(m.melee)r({kind:`prefer`,unit:_,enemy:e});else return!1;return!0},C=e=>u(o[(o.indexOf(_)+e+o.length)%o.length]),w=e=>{let[t,n]=[p(e),m.prefers.indexOf(e)+1];return t&&!t.armed?s(`ring-unarmed`):t?.prefers.length?s(`ring-seeks`,{foes:t.prefers.map(N).join(`, `)}):n>0&&s(`ring-rank`,{rank:n})},T=t.troops.map(e=>{let t=p(e.id);return t?{...e,stance:t.stance,engaged:t.engaged}:{...e,engaged:e.engaged.filter(t=>p(t)?.engaged.includes(e.id))}}),E=t.troops.some(({stance:e})=>e);return i(y,{children:[i(`p`,{class:`faint`,children:[s(`ring-stances-how`),` `,E&&s(`ring-stances-stale`)]}),i(K,{board:{...t,troops:T},selected:_,targets:m.prefers,aims:m.prefers.map(e=>({from:_,to:e})),note:w,onPress:S,onMove:x}),i(ae,{board:t,rearward:n.rearward}),i(`div`,{class:`row`,children:[i(`span`,{class:`faint`,children:s(`ring-queue`)}),n.placings.filter(({melee:e})=>e).map(({unit:e})=>i(l,{onClick:()=>r({kind:`first`,unit:e}),children:N(e)},e))]}),i(`div`,{class:`row`,children:i(h,{onClick:()=>r({kind:`reset`}),children:s(E?`ring-same`:`ring-all-open`)})}),a(i(y,{children:[i(`div`,{class:`ring-current`,children:[i(h,{kind:`quiet`,icon:`left`,label:s(`ring-unit-before`),onClick:()=>C(-1)}),i(h,{kind:`quiet`,onClick:()=>f(!0),children:i(`b`,{"aria-live":`polite`,children:P(t,_)})}),i(h,{kind:`quiet`,icon:`right`,label:s(`ring-unit-after`),onClick:()=>C(1)})]}),i(`div`,{class:`ring-stances`,children:j.map(e=>i(`button`,{type:`button`,class:`ring-option`,"aria-pressed":m.stance===e,onClick:()=>x(_,e),children:[i(`span`,{children:[i(O,{name:e}),e===`rearward`&&` ${n.rearward.taken}/${n.rearward.room}`]}),s(`ring-stance-short-${e}`)]},e))}),i(`p`,{class:`ring-hint`,children:s(`ring-stance-about-${m.stance}`,t.numbers)})]})),d&&i(B,{board:t,id:_,onClose:()=>f(!1)})]})}function ae({board:e,rearward:t}){let{outnumbered:n,...r}=t,a=(t,n)=>i(`li`,{class:n?`met`:`broken`,children:[i(`span`,{role:`img`,"aria-label":s(n?`ring-limit-met`:`ring-limit-broken`),children:n?`✓`:`✕`}),s(t,{...e.numbers,...r})]});return i(`div`,{class:`ring-limits`,children:[i(`b`,{children:i(c,{text:s(`ring-rearward`,r)})}),i(`ul`,{children:[a(`ring-limit-odds`,!n),a(`ring-limit-screen`,r.in_melee>=r.screen)]})]})}function $({board:e}){return e.phase===`muster`?i(`div`,{class:`stack`,children:e.armies.map(e=>i(z,{army:e,open:!0},e.side))}):i(K,{board:e})}var oe=70;function se({roll:e}){let t=e=>({animationDelay:`${e*oe}ms`});return i(`div`,{class:`ring-roll ring-${e.side}`,children:[i(`div`,{class:`ring-dice`,children:[e.feats.map(({face:e,kept:n},r)=>{let a=e===`eye`||e===`rune`,o=s(`ring-feat-die`,{face:a?s(`ring-${e}`):e});return i(`span`,{class:`ring-feat ${e}${n?``:` void`}`,style:t(r),role:`img`,title:o,"aria-label":n?o:s(`ring-die-void`,{name:o}),children:a?i(O,{name:e}):e},`feat ${r}`)}),e.dice.map(({face:n,icon:r,counts:a},o)=>{let c=s(r?`ring-icon-die`:`ring-success-die`,{face:n});return i(`span`,{class:`ring-die${r?` sign`:``}${a?``:` void`}`,style:t(o+e.feats.length),role:`img`,"aria-label":a?c:s(`ring-die-void`,{name:c}),children:n},o)})]}),i(`p`,{class:e.passed?`ring-result passed`:`ring-result`,children:[i(`b`,{children:e.result}),` `,i(`small`,{children:e.sum})]})]})}var ce=2400;function le({before:e,beats:t},n){let r=t.slice(0,n+1).flatMap(e=>e.changes),i=new Map([...e.troops,...r].map(e=>[e.id,e]));return{...e,troops:[...i.values()],hosts:t[n]?.hosts??e.hosts}}var ue={words:{en:`ring-calculator-check = The odds of a check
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
`},Planner:function({board:t,battle:r,deciding:a,draft:l,submit:u,suggest:d,busy:f}){let[p,m]=b(null),{value:v,pending:y}=C(a?{focus:p}:null),x=function(e){let t=o(g);return async n=>t?.edit(n,e)}(({text:e})=>e),S=e(null);if(n(()=>{document.activeElement===document.body&&S.current?.focus({preventScroll:!0})},[!v]),!v)return a&&y?null:i($,{board:t});let w=e=>x({edit:e}),T=r.you?.sealed===l,E=async()=>{let e=await w({kind:`keep`});e&&await u(e.text)},{sketch:D,faults:O}=v,k=D.kind===`muster`&&!v.garbled?void 0:O[0],A={board:t,edit:w,dock:e=>i(`div`,{class:`ring-dock`,children:[e,k&&i(_,{tone:`bad`,children:[i(c,{text:k.message}),` `,v.garbled&&s(`ring-garbled`)]}),i(`div`,{class:`ring-seal`,children:[i(h,{onClick:d,children:s(`ring-advise`)}),T?i(`span`,{class:`stamp`,children:s(`ring-sealed`)}):i(h,{kind:`primary`,disabled:f||O.length>0,onClick:E,children:s(`ring-seal-${t.phase}`)})]})]})};return i(`div`,{class:`ring-planner stack`,"data-phase":t.phase,"aria-busy":y,children:[i(`h2`,{ref:S,tabIndex:-1,children:t.task}),D.kind===`muster`&&i(ee,{...A,plan:D.plan}),D.kind===`stances`&&i(ie,{...A,plan:D.plan}),D.kind===`orders`&&i(ne,{...A,plan:D.plan,focus:p,setFocus:m}),D.kind===`closing`&&i(te,{...A,plan:D.plan})]})},Player:function({scenes:t,entry:r,setEntry:a}){let{beats:o}=t,[l,u]=b(0),[d,f]=b(()=>!matchMedia(`(prefers-reduced-motion: reduce)`).matches),p=e(null),[m,g]=[o[l],o.length-1],_=d&&l<g,v=e=>{u(e),a(o[e]?.entry??null)},y=e=>{f(!1),v(e)},x=()=>{l===g&&v(0),f(!_)};if(n(()=>{let e=_?setTimeout(()=>v(l+1),ce):void 0;return()=>clearTimeout(e)},[_,l]),n(()=>{let e=o.findIndex(e=>e.entry===r);r===null||e<0||e===l||(y(e),(p.current?.getBoundingClientRect().top??0)<0&&p.current?.scrollIntoView())},[r]),!m)return i($,{board:t.before});let{actor:S,targets:C,roll:w}=m,T=C[0]??S;return i(`div`,{class:`ring-player`,ref:p,children:[i(`div`,{class:`ring-tray`,children:[i(`div`,{class:`ring-transport`,children:[i(h,{icon:`left`,label:s(`ring-step-back`),disabled:l===0,onClick:()=>y(l-1)}),i(h,{icon:_?`pause`:`play`,label:s(_?`ring-pause`:`ring-play`),onClick:x}),i(h,{icon:`right`,label:s(`ring-step-on`),disabled:l===g,onClick:()=>y(l+1)}),i(`input`,{type:`range`,min:0,max:g,value:l,"aria-label":s(`ring-step`),"aria-valuetext":`${l+1}/${o.length}`,onInput:e=>y(Number(e.currentTarget.value))}),i(`small`,{children:[l+1,`/`,o.length]})]}),i(`div`,{class:`ring-beat`,tabIndex:0,"aria-live":_?`off`:`polite`,children:[i(`h3`,{children:m.heading}),w&&i(se,{roll:w},l),m.verdict&&i(`p`,{class:`ring-verdict`,children:i(c,{text:m.verdict})}),m.lines.map((e,t)=>i(`p`,{children:i(c,{text:e})},t))]})]}),i(K,{board:le(t,l),selected:S,targets:w?.passed===!1?[]:C,aims:S?C.map(e=>({from:S,to:e})):[],note:e=>e===T&&w&&i(`span`,{class:`ring-flash`,children:w.result})})]})},calculators:[{id:`check`,Component:function(){let[e,n]=a(w),{value:o,problems:c}=function(e,t,n){return p(r=>u.calculate(e,t,n,r),[e,t,n],60)}(`ring`,`check`,e);return i(`div`,{class:`grid`,children:[i(r,{children:[i(`div`,{class:`row pickers`,children:[i(d,{label:s(`ring-dice`),min:0,max:20,value:e.dice,onChange:e=>n({dice:e})}),i(d,{label:s(`ring-tn`),min:0,max:99,value:e.tn,onChange:e=>n({tn:e})})]}),i(`div`,{children:T.map(t=>i(m,{label:s(`ring-${t}`),value:e[t],onChange:e=>n({[t]:e})},t))})]}),i(r,{children:[i(t,{problems:c}),o&&i(x,{label:s(`ring-success`),odds:o.success,tone:`good`}),o&&i(S,{title:s(`ring-success-icons`),bars:o.icons})]})]})}}]};export{ue as default};
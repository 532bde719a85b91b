import{a as e,i as t,n,r,t as i}from"./kit-DXz8l_Vw.js";import{F as a,I as o,M as s,N as c,O as l,P as u,a as d,b as f,c as p,d as m,f as h,g,l as _,m as v,p as y,s as b,x}from"./index-Cv0bxbNF.js";var S={dice:3,tn:14,favoured:!1,ill_favoured:!1,weary:!1,miserable:!1},C=[`favoured`,`ill_favoured`,`weary`,`miserable`],w={attack:`M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4`,engaged:`M4 4l15 15M20 4L5 19M14 20l6-6M4 14l6 6`,forward:`M5 12l7-7 7 7M5 19l7-7 7 7`,open:`M12 4l8 8-8 8-8-8z`,defensive:`M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z`,rearward:`M6 3c11 1 14 4 15 15M6 3l15 15M4 20L19 5M15 5h4v4`,intimidate:`M13 2L5 14h6l-1 8 9-13h-6z`,rally:`M6 21V3M6 4h13l-3 4 3 4H6`,prepare:`M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6`,leave:`M10 4H5v16h5M10 12h11M17 8l4 4-4 4`,wait:`M7 3h10v4l-5 5 5 5v4H7v-4l5-5-5-5z`,dwarves:`M4 21L16 7M8 4c6-1 11 3 13 9-3-4-8-8-13-9z`,elves:`M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM3 21L14 10`,orcs:`M8 16C14 14 18 10 19 3c4 8-1 14-9 16zM6 13l6 8M8 18l-4 3`,trolls:`M4 20l7-11c2-6 7-6 9-4s1 6-4 8zM14 8h.1M17 9h.1`,wolves:`M4 3l5 4h6l5-4v10l-8 8-8-8zM9 12h.1M15 12h.1`,spiders:`M12 9a3 4 0 100 8 3 4 0 000-8zM10 10L6 7V3M14 10l4-3V3M9 13H3M15 13h6M10 16l-4 2v3M14 16l4 2v3`,riders:`M4 20h4C3 10 7 4 12 4s9 6 4 16h4`,eye:`M2 12q10-12 20 0-10 12-20 0zM12 8v8`,rune:`M9 21V3M9 10l8-6M9 16l9-7`},T={protect:`defensive`,break:`leave`,archers:`rearward`};function E({name:e}){return f(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:f(`path`,{d:w[T[e]??e]})})}var D=[`archers`,`riders`,`trolls`,`spiders`,`wolves`,`dwarves`,`elves`,`orcs`];function O({unit:e}){return f(`span`,{class:`ring-badge ring-${e.side}`,children:[f(E,{name:D.find(t=>e.kinds.includes(t))??`attack`}),e.id]})}var k=[`forward`,`open`,`defensive`,`rearward`];function A(e,t){return e.armies.flatMap(e=>e.units).find(e=>e.id===t)}function j(e){return l(`ring-number`,{id:e})}function M(e,t){return`${j(t)} ${A(e,t)?.name??``}`}function N(e){return e.you??`light`}var ee=[`endurance`,`weary_at`,`might`,`tn`,`parry`,`armour`,`tasks`];function P({unit:e}){return f(o,{children:[f(`dl`,{class:`ring-stats`,children:ee.map(t=>f(`div`,{children:[f(`dt`,{children:l(`ring-stat-${t}`)}),f(`dd`,{children:t===`armour`||t===`tasks`?l(`ring-d`,{dice:e[t]}):e[t]})]},t))}),e.weapons.map(({ranged:e,...t},n)=>f(`p`,{class:`ring-weapon`,children:[f(E,{name:e?`rearward`:`attack`}),f(`span`,{children:[f(`b`,{children:t.name}),` `,l(e?`ring-weapon-ranged`:`ring-weapon`,t)]})]},n)),e.abilities.map(({text:e,advantage:t})=>f(`p`,{class:t?`ring-ability advantage`:`ring-ability`,children:e},e))]})}function F({army:e,picked:t,onPick:n}){let r=r=>{let i=t?.includes(r.id)??!1,a=f(o,{children:[f(O,{unit:r}),f(`span`,{children:[f(`b`,{children:r.name}),` `,f(`small`,{children:r.kinds_text})]})]});return f(`li`,{class:`ring-card ring-${e.side}${i?` picked`:``}`,children:[n?f(`button`,{type:`button`,class:`ring-card-head`,"aria-pressed":i,onClick:()=>n(r.id),children:[a,f(`span`,{class:`ring-tick`,"aria-hidden":`true`,children:i?`✓`:`+`})]}):f(`div`,{class:`ring-card-head`,children:a}),f(P,{unit:r})]},r.id)},{leader:i,battle:a,tn:s,hope:c,side:u}=e;return f(`div`,{class:`stack tight`,children:[f(`p`,{class:`faint`,children:l(`ring-leader`,{leader:i,battle:a,tn:s,hope:c,side:u})}),e.abilities.map(({text:e})=>f(`p`,{class:`ring-ability`,children:e},e)),f(`ul`,{class:`ring-roster`,children:e.units.map(r)})]})}function I({army:e,open:t,enemy:n}){return f(`details`,{class:`ring-fold`,open:t,children:[f(`summary`,{children:l(n?`ring-roster-enemy`:`ring-roster-of`,{army:e.name,pick:e.pick,of:e.units.length})}),f(F,{army:e})]})}function L({board:e,id:t,onClose:n}){let[r,i]=[A(e,t),e.troops.find(e=>e.id===t)];return!r||!i?null:f(m,{title:M(e,t),onClose:n,children:[f(`p`,{children:l(`ring-health`,{left:i.endurance,of:r.endurance,wounds:i.wounds,might:r.might})}),f(`div`,{class:`row`,children:[r.kinds_text,i.fate,...i.conditions].map(e=>e&&f(v,{children:e},e))}),i.engaged.length>0&&f(`p`,{children:l(`ring-engaged`,{foes:i.engaged.map(t=>M(e,t)).join(`, `)})}),f(P,{unit:r})]})}function R(e){return f(`span`,{class:`ring-purse`,children:[f(`span`,{children:[f(`i`,{"aria-hidden":`true`,children:`✦`}),` `,l(`ring-hope`,{side:e.side}),` `,f(`b`,{children:e.hope})]}),f(`span`,{children:[l(`ring-pool`),` `,f(`b`,{children:l(`ring-d`,{dice:e.pool})})]}),e.children]})}var z=280;function B({lines:e}){let t=s(null),n=s(new Map);return c(()=>{let r=t.current?.parentElement;if(!r)return;let i=e=>r.querySelector(`[data-unit="${e}"]`),a=()=>e.forEach(({from:e,to:n},r)=>{let[a,o]=[i(e),i(n)];t.current?.children[r]?.setAttribute(`d`,a&&o?V(a,o):``)}),o=matchMedia(`(prefers-reduced-motion: reduce)`).matches;for(let e of r.querySelectorAll(`[data-unit]`)){let[t,r,i]=[e.dataset.unit??``,e.offsetLeft,e.offsetTop],a=n.current.get(t);n.current.set(t,{x:r,y:i}),a&&!o&&(a.x!==r||a.y!==i)&&e.animate({translate:[`${a.x-r}px ${a.y-i}px`,`0 0`]},{duration:z,easing:`ease`})}a();let s=new ResizeObserver(a);return s.observe(r),()=>s.disconnect()}),f(`svg`,{ref:t,class:`ring-lines`,"aria-hidden":`true`,children:e.map(({from:e,to:t,kind:n})=>f(`path`,{class:n},`${n} ${e} ${t}`))})}function V(e,t){let[n,r]=[e,t].map(e=>e.offsetLeft+e.offsetWidth/2),i=e.offsetTop+(t.offsetTop>e.offsetTop?e.offsetHeight:0),a=t.offsetTop+(t.offsetTop<e.offsetTop?t.offsetHeight:0),o=e.offsetTop===t.offsetTop?i-22:(i+a)/2;return`M${n} ${i}C${n} ${o} ${r} ${o} ${r} ${a}`}var H=6;function U(e){let{board:t,aims:n=[]}=e,[r,i]=u(null),a=t=>e.onPress?.(t)||i(t.id),s=new Map(t.troops.map(e=>[e.id,e])),c=[...t.troops.flatMap(({id:e,engaged:t})=>t.filter(t=>e<t&&s.get(t)?.engaged.includes(e)).map(t=>({from:e,to:t,kind:`engaged`}))),...n.map(e=>({...e,kind:`aim`}))],l=n=>t.armies.filter(e=>e.side===N(t)===n).map(t=>f(te,{...e,army:t,near:n,press:a},t.side));return f(o,{children:[f(`div`,{class:`ring-field`,children:[l(!1),f(`div`,{class:`ring-front`,children:t.features}),l(!0),f(B,{lines:c})]}),r!==null&&f(L,{board:t,id:r,onClose:()=>i(null)})]})}function te(e){let{board:t,army:n,near:r}=e,i=r?e.onMove:void 0,a=t.hosts.find(({side:e})=>e===n.side),o=n.units.flatMap(e=>t.troops.filter(({id:t})=>t===e.id).map(t=>({unit:e,troop:t}))),s=o.filter(({troop:e})=>e.presence===`fighting`),c=o.filter(({troop:e})=>e.presence===`out`||e.presence===`fled`),u=e=>t=>{t.preventDefault(),i?.(Number(t.dataTransfer?.getData(`text/plain`)),e)},d=(s.some(({troop:e})=>e.stance)?k:[null]).map(t=>f(`div`,{class:`ring-lane`,"data-stance":t,onDragOver:i&&(e=>e.preventDefault()),onDrop:i&&t?u(t):void 0,children:[t&&f(`span`,{class:`ring-lane-name`,children:[f(E,{name:t}),` `,l(`ring-stance-${t}`)]}),f(`div`,{class:s.length<=H?`ring-rank filed`:`ring-rank`,style:{"--files":s.length},children:s.filter(({troop:e})=>e.stance===t).map(t=>f(W,{...e,...t,file:s.indexOf(t)+1,onMove:i},t.unit.id))})]},t)),p=f(`div`,{class:`ring-banner`,children:[f(`b`,{children:n.name}),a&&f(R,{...a,children:[a.miserable&&f(v,{tone:`bad`,children:l(`ring-miserable`)}),a.rallied&&f(v,{tone:`good`,children:l(`ring-rallied`)})]}),c.length>0&&f(`ul`,{class:`ring-gone`,children:c.map(({unit:e,troop:n})=>f(`li`,{children:[f(`s`,{children:M(t,e.id)}),` `,n.fate]},e.id))})]},`banner`),m=[...d,p];return f(`section`,{class:`ring-host ring-${n.side} ${r?`near`:`far`}`,"aria-label":n.name,children:r?m:m.reverse()})}function W({unit:e,troop:t,file:n,onMove:r,...i}){let a=t=>`${100*t/e.endurance}%`,o=n=>{let i=n.key===`ArrowUp`?-1:+(n.key===`ArrowDown`);if(!i)return;n.preventDefault();let a=k[k.indexOf(t.stance??``)+i];a&&r?.(e.id,a)},s=i.note?.(e.id),c={left:t.endurance,of:e.endurance,wounds:t.wounds,might:e.might};return f(`button`,{type:`button`,class:`ring-counter${t.weary?` weary`:``}${i.targets?.includes(e.id)?` target`:``}`,style:{gridColumn:n},"data-unit":e.id,"aria-current":i.selected===e.id||void 0,draggable:!!r,onDragStart:t=>t.dataTransfer?.setData(`text/plain`,String(e.id)),onKeyDown:r&&o,onClick:()=>i.press(e),children:[f(`span`,{class:`ring-counter-top`,children:[f(O,{unit:e}),t.engaged.length>0&&f(`span`,{class:`ring-foes`,"aria-hidden":`true`,children:[f(E,{name:`engaged`}),t.engaged.join(` `)]})]}),f(`span`,{class:`ring-name`,children:e.name}),f(`span`,{class:`ring-health`,"aria-hidden":`true`,children:[f(`b`,{children:t.endurance}),f(`span`,{class:`ring-bar`,children:[f(`span`,{style:{width:a(t.endurance)}}),f(`i`,{style:{left:a(e.weary_at)}})]}),Array.from({length:e.might},(e,n)=>f(`span`,{class:n<t.wounds?`ring-wound taken`:`ring-wound`},n))]}),f(`span`,{class:`visually-hidden`,children:[t.stance&&`${l(`ring-stance-${t.stance}`)}. `,l(`ring-health`,c),` `,t.engaged.length>0&&l(`ring-engaged`,{foes:t.engaged.map(j).join(`, `)})]}),t.conditions.length>0&&f(`span`,{class:`ring-conditions`,children:t.conditions.join(`, `)}),s&&f(`span`,{class:`ring-note`,children:s})]})}function G({board:t,plan:n,edit:r,dock:i}){let a=t.armies.find(({side:e})=>e===t.you);if(!a)return null;let s={picked:n.picked.length,of:a.pick};return f(o,{children:[t.story&&f(`p`,{class:`ring-story`,children:t.story}),t.features&&f(`p`,{class:`faint`,children:l(`ring-features`,{features:t.features})}),t.armies.map(e=>e!==a&&f(I,{army:e,enemy:!0},e.side)),f(F,{army:a,picked:n.picked,onPick:e=>r({kind:`pick`,unit:e})}),f(y,{title:l(`ring-opening`),children:[f(`p`,{class:`faint`,children:f(p,{text:l(`ring-opening-about`,t.numbers)})}),f(`div`,{class:`row ring-advantages`,children:[n.advantages.length===0&&l(`ring-no-advantages`),n.advantages.map(({name:e,bearers:t,certain:n})=>f(v,{tone:n?`good`:`plain`,children:l(n?`ring-advantage`:`ring-advantage-maybe`,{name:e,bearers:t.map(j).join(`, `)})},e))]}),f(Y,{board:t,edit:r,check:n.check})]}),i(f(`div`,{class:`ring-tally`,children:[f(`b`,{role:`status`,class:s.picked>s.of?`over`:void 0,children:l(`ring-picked`,s)}),f(e,{label:l(`ring-check`),odds:q(n.check).success,tone:`good`})]}))]})}function K({board:e,plan:n,edit:r,dock:i}){return f(o,{children:[f(y,{title:l(`ring-closing`),children:[f(`p`,{class:`faint`,children:f(p,{text:l(`ring-closing-about`)})}),f(Y,{board:e,edit:r,check:n.check}),f(`div`,{class:`grid`,children:[f(t,{title:l(`ring-degrees-own`),bars:J(q(n.check))}),f(t,{title:l(`ring-degrees-enemy`),bars:J(n.enemy)})]})]}),f(U,{board:e}),i(null)]})}function q(e){return e.hope&&e.spending||e.saving}function J(e){return e.degrees.filter(({odds:e})=>e.share>=.005)}function Y({board:e,edit:t,check:n}){let r=N(e),i=e.hosts.find(e=>e.side===r)?.hope??0,a=(e,i)=>f(`button`,{type:`button`,class:`ring-option`,"aria-pressed":n.hope===e,onClick:()=>t({kind:`leader`,hope:e}),children:[f(`b`,{children:l(e?`ring-spend`:`ring-save`,{side:r})}),f(`strong`,{children:i.success.percent}),f(`small`,{children:l(`ring-mean-degree`,{degree:i.mean_degree})})]});return f(o,{children:[f(`div`,{class:`ring-options`,children:[a(!1,n.saving),n.spending&&a(!0,n.spending)]}),f(`p`,{class:`faint`,children:f(p,{text:q(n).working})}),n.hope&&i===1&&e.phase===`muster`&&f(g,{tone:`bad`,children:f(p,{text:l(`ring-last-hope`)})})]})}function X(e){let{board:t,plan:n,edit:r,dock:i,focus:a,setFocus:s}=e,c=N(t),u=e=>n.orders.find(({unit:t})=>t===e),d=e=>{let t=u(e)?.deed;return t&&f(o,{children:[f(E,{name:t.verb}),` `,t.target,` `,f(`b`,{children:t.success?.percent??l(`ring-verb-${t.verb}`)})]})},p=({id:e})=>(u(e)&&s(e),!!u(e)),m=u(a),_=t.hosts.find(e=>e.side===c)?.opening??0;return f(o,{children:[t.phase===`volley`&&f(g,{tone:_?`good`:`plain`,children:l(`ring-opened`,{degree:_})}),f(`p`,{class:`faint`,children:l(`ring-orders-how`)}),f(U,{board:t,selected:a,aims:n.orders.flatMap(({unit:e,deed:t})=>t.target?[{from:e,to:t.target}]:[]),note:d,onPress:p}),f(`div`,{class:`ring-orders`,children:n.orders.map(({unit:e,deed:n,hope:r,pool:i})=>{let a=A(t,e);return f(`button`,{type:`button`,class:`ring-deed`,onClick:()=>s(e),children:[a&&f(O,{unit:a}),f(Z,{deed:n}),(r||i>0)&&f(`span`,{class:`ring-spent`,children:[r&&`✦ ${l(`ring-hope`,{side:c})}`,` `,i>0&&`+${l(`ring-d`,{dice:i})}`]})]},e)})}),f(`div`,{class:`row`,children:f(h,{onClick:()=>r({kind:`reset`}),children:l(`ring-best-targets`)})}),i(f(R,{side:c,hope:n.hope_left,pool:n.pool_left,children:f(`span`,{class:`faint`,children:l(`ring-left`)})})),m&&f(ne,{...e,order:m})]})}function Z({deed:{text:e,success:t,harm:n}}){let r=n&&{damage:n.mean_damage,wound:n.wound.percent,out:n.out.percent};return f(o,{children:[f(`span`,{class:`ring-deed-text`,children:e}),t&&f(`strong`,{title:t.fraction,children:t.percent}),r&&f(`small`,{children:l(n.out.share>0?`ring-harm-out`:`ring-harm`,r)}),t&&f(`span`,{class:`ring-chance`,style:{width:`${t.share*100}%`}})]})}function ne({board:t,plan:n,edit:r,setFocus:i,order:a}){let{unit:s,deed:c}=a,[u,d]=[N(t),A(t,s)],_=n.focus?.unit===s?n.focus:null,y=_?.ranged?[`heavy`,`pierce`]:[`heavy`,`pierce`,`fend`],b=e=>r({kind:`pool`,unit:s,by:e});return f(m,{title:M(t,s),onClose:()=>i(null),children:[f(`div`,{class:`ring-choices`,children:_?.choices.map((e,n)=>f(`button`,{type:`button`,class:`ring-deed`,"data-verb":e.verb,"aria-pressed":n===_.chosen,onClick:()=>r({kind:`act`,unit:s,choice:n}),children:[f(E,{name:e.verb}),f(Z,{deed:e}),!e.harm&&f(`small`,{children:l(`ring-about-${e.verb}`,t.numbers)})]},n))}),c.working&&f(o,{children:[c.success&&f(e,{label:l(`ring-success`),odds:c.success,tone:`good`}),f(`p`,{class:`faint`,children:f(p,{text:c.working})}),f(`div`,{class:`row ring-aid`,children:[(a.hope||n.hope_left>0)&&f(v,{pressed:a.hope,onClick:()=>r({kind:`hope`,unit:s}),children:[f(`span`,{"aria-hidden":`true`,children:`✦`}),` `,l(`ring-spend`,{side:u})]}),a.pool+n.pool_left>0&&f(`span`,{class:`row`,children:[f(h,{icon:`minus`,label:l(`ring-pool-less`),disabled:a.pool===0,onClick:()=>b(-1)}),f(`output`,{children:l(`ring-from-pool`,{dice:a.pool})}),f(h,{icon:`plus`,label:l(`ring-pool-more`),disabled:!n.pool_left,onClick:()=>b(1)})]})]}),f(R,{side:u,hope:n.hope_left,pool:n.pool_left,children:f(`span`,{class:`faint`,children:l(`ring-left`)})}),a.hope&&n.hope_left===0&&f(g,{tone:`bad`,children:f(p,{text:l(`ring-last-hope`)})})]}),c.harm&&f(`fieldset`,{class:`ring-icons`,children:[f(`legend`,{children:l(`ring-icons`)}),f(`div`,{class:`ring-options`,children:y.map(e=>f(`button`,{type:`button`,class:`ring-option`,"aria-pressed":a.icons===e,onClick:()=>r({kind:`icons`,unit:s,icons:e}),children:[f(`b`,{children:l(`ring-icons-${e}`)}),f(`small`,{children:l(`ring-icons-about-${e}`,t.numbers)})]},e))})]}),d&&f(`details`,{children:[f(`summary`,{children:l(`ring-card`)}),f(P,{unit:d})]}),f(h,{kind:`primary`,onClick:()=>i(null),children:l(`ring-done`)})]})}function Q({board:e,plan:t,edit:n,dock:r}){let i=t.placings.map(({unit:e})=>e).sort((e,t)=>e-t),[a,d]=u(i[0]),[p,m]=u(!1),g=e=>t.placings.find(({unit:t})=>t===e),_=g(a)??t.placings[0],y=s(null);if(c(()=>{y.current!==null&&document.activeElement===document.body&&document.querySelector(`[data-unit="${y.current}"]`)?.focus()},[t]),c(()=>{document.activeElement?.matches(`textarea`)||document.querySelector(`[data-unit="${_?.unit}"]`)?.scrollIntoView({block:`nearest`})},[_?.unit,_?.stance]),!_)return r(null);let{unit:b}=_,x=(e,t)=>{g(e)&&(y.current=document.activeElement?.matches(`[data-unit]`)?e:null,d(e),n({kind:`stance`,unit:e,stance:t}))},S=({id:t,side:r})=>{if(r===e.you)d(t);else if(_.melee)n({kind:`prefer`,unit:b,enemy:t});else return!1;return!0},C=e=>d(i[(i.indexOf(b)+e+i.length)%i.length]),w=e=>{let[t,n]=[g(e),_.prefers.indexOf(e)+1];return t&&!t.armed?l(`ring-unarmed`):t?.prefers.length?l(`ring-seeks`,{foes:t.prefers.map(j).join(`, `)}):n>0&&l(`ring-rank`,{rank:n})},T=e.troops.map(e=>{let t=g(e.id);return t?{...e,stance:t.stance,engaged:t.engaged}:{...e,engaged:e.engaged.filter(t=>g(t)?.engaged.includes(e.id))}}),D=e.troops.some(({stance:e})=>e);return f(o,{children:[f(`p`,{class:`faint`,children:[l(`ring-stances-how`),` `,D&&l(`ring-stances-stale`)]}),f(U,{board:{...e,troops:T},selected:b,targets:_.prefers,aims:_.prefers.map(e=>({from:b,to:e})),note:w,onPress:S,onMove:x}),f(re,{board:e,rearward:t.rearward}),f(`div`,{class:`row`,children:[f(`span`,{class:`faint`,children:l(`ring-queue`)}),t.placings.filter(({melee:e})=>e).map(({unit:e})=>f(v,{onClick:()=>n({kind:`first`,unit:e}),children:j(e)},e))]}),f(`div`,{class:`row`,children:f(h,{onClick:()=>n({kind:`reset`}),children:l(D?`ring-same`:`ring-all-open`)})}),r(f(o,{children:[f(`div`,{class:`ring-current`,children:[f(h,{kind:`quiet`,icon:`left`,label:l(`ring-unit-before`),onClick:()=>C(-1)}),f(h,{kind:`quiet`,onClick:()=>m(!0),children:f(`b`,{"aria-live":`polite`,children:M(e,b)})}),f(h,{kind:`quiet`,icon:`right`,label:l(`ring-unit-after`),onClick:()=>C(1)})]}),f(`div`,{class:`ring-stances`,children:k.map(e=>f(`button`,{type:`button`,class:`ring-option`,"aria-pressed":_.stance===e,onClick:()=>x(b,e),children:[f(`span`,{children:[f(E,{name:e}),e===`rearward`&&` ${t.rearward.taken}/${t.rearward.room}`]}),l(`ring-stance-short-${e}`)]},e))}),f(`p`,{class:`ring-hint`,children:l(`ring-stance-about-${_.stance}`,e.numbers)})]})),p&&f(L,{board:e,id:b,onClose:()=>m(!1)})]})}function re({board:e,rearward:t}){let{outnumbered:n,...r}=t,i=(t,n)=>f(`li`,{class:n?`met`:`broken`,children:[f(`span`,{role:`img`,"aria-label":l(n?`ring-limit-met`:`ring-limit-broken`),children:n?`✓`:`✕`}),l(t,{...e.numbers,...r})]});return f(`div`,{class:`ring-limits`,children:[f(`b`,{children:f(p,{text:l(`ring-rearward`,r)})}),f(`ul`,{children:[i(`ring-limit-odds`,!n),i(`ring-limit-screen`,r.in_melee>=r.screen)]})]})}function $({board:e}){return e.phase===`muster`?f(`div`,{class:`stack`,children:e.armies.map(e=>f(I,{army:e,open:!0},e.side))}):f(U,{board:e})}var ie=70;function ae({roll:e}){let t=e=>({animationDelay:`${e*ie}ms`});return f(`div`,{class:`ring-roll ring-${e.side}`,children:[f(`div`,{class:`ring-dice`,children:[e.feats.map(({face:e,kept:n},r)=>{let i=e===`eye`||e===`rune`,a=l(`ring-feat-die`,{face:i?l(`ring-${e}`):e});return f(`span`,{class:`ring-feat ${e}${n?``:` void`}`,style:t(r),role:`img`,title:a,"aria-label":n?a:l(`ring-die-void`,{name:a}),children:i?f(E,{name:e}):e},`feat ${r}`)}),e.dice.map(({face:n,icon:r,counts:i},a)=>{let o=l(r?`ring-icon-die`:`ring-success-die`,{face:n});return f(`span`,{class:`ring-die${r?` sign`:``}${i?``:` void`}`,style:t(a+e.feats.length),role:`img`,"aria-label":i?o:l(`ring-die-void`,{name:o}),children:n},a)})]}),f(`p`,{class:e.passed?`ring-result passed`:`ring-result`,children:[f(`b`,{children:e.result}),` `,f(`small`,{children:e.sum})]})]})}var oe=2400;function se({before:e,beats:t},n){let r=t.slice(0,n+1).flatMap(e=>e.changes),i=new Map([...e.troops,...r].map(e=>[e.id,e]));return{...e,troops:[...i.values()],hosts:t[n]?.hosts??e.hosts}}var ce={words:{en:`ring-calculator-check = The odds of a check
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
`},Planner:function({board:e,battle:t,deciding:i,draft:o,submit:c,suggest:d,busy:m}){let[_,v]=u(null),{value:y,pending:b}=r(i?{focus:_}:null),x=n(({text:e})=>e),S=s(null);if(a(()=>{document.activeElement===document.body&&S.current?.focus({preventScroll:!0})},[!y]),!y)return i&&b?null:f($,{board:e});let C=e=>x({edit:e}),w=t.you?.sealed===o,T=async()=>{let e=await C({kind:`keep`});e&&await c(e.text)},{sketch:E,faults:D}=y,O=E.kind===`muster`&&!y.garbled?void 0:D[0],k={board:e,edit:C,dock:t=>f(`div`,{class:`ring-dock`,children:[t,O&&f(g,{tone:`bad`,children:[f(p,{text:O.message}),` `,y.garbled&&l(`ring-garbled`)]}),f(`div`,{class:`ring-seal`,children:[f(h,{onClick:d,children:l(`ring-advise`)}),w?f(`span`,{class:`stamp`,children:l(`ring-sealed`)}):f(h,{kind:`primary`,disabled:m||D.length>0,onClick:T,children:l(`ring-seal-${e.phase}`)})]})]})};return f(`div`,{class:`ring-planner stack`,"data-phase":e.phase,"aria-busy":b,children:[f(`h2`,{ref:S,tabIndex:-1,children:e.task}),E.kind===`muster`&&f(G,{...k,plan:E.plan}),E.kind===`stances`&&f(Q,{...k,plan:E.plan}),E.kind===`orders`&&f(X,{...k,plan:E.plan,focus:_,setFocus:v}),E.kind===`closing`&&f(K,{...k,plan:E.plan})]})},Player:function({scenes:e,entry:t,setEntry:n}){let{beats:r}=e,[i,o]=u(0),[c,d]=u(()=>!matchMedia(`(prefers-reduced-motion: reduce)`).matches),m=s(null),[g,_]=[r[i],r.length-1],v=c&&i<_,y=e=>{o(e),n(r[e]?.entry??null)},b=e=>{d(!1),y(e)},x=()=>{i===_&&y(0),d(!v)};if(a(()=>{let e=v?setTimeout(()=>y(i+1),oe):void 0;return()=>clearTimeout(e)},[v,i]),a(()=>{let e=r.findIndex(e=>e.entry===t);t===null||e<0||e===i||(b(e),(m.current?.getBoundingClientRect().top??0)<0&&m.current?.scrollIntoView())},[t]),!g)return f($,{board:e.before});let{actor:S,targets:C,roll:w}=g,T=C[0]??S;return f(`div`,{class:`ring-player`,ref:m,children:[f(`div`,{class:`ring-tray`,children:[f(`div`,{class:`ring-transport`,children:[f(h,{icon:`left`,label:l(`ring-step-back`),disabled:i===0,onClick:()=>b(i-1)}),f(h,{icon:v?`pause`:`play`,label:l(v?`ring-pause`:`ring-play`),onClick:x}),f(h,{icon:`right`,label:l(`ring-step-on`),disabled:i===_,onClick:()=>b(i+1)}),f(`input`,{type:`range`,min:0,max:_,value:i,"aria-label":l(`ring-step`),"aria-valuetext":`${i+1}/${r.length}`,onInput:e=>b(Number(e.currentTarget.value))}),f(`small`,{children:[i+1,`/`,r.length]})]}),f(`div`,{class:`ring-beat`,tabIndex:0,"aria-live":v?`off`:`polite`,children:[f(`h3`,{children:g.heading}),w&&f(ae,{roll:w},i),g.verdict&&f(`p`,{class:`ring-verdict`,children:f(p,{text:g.verdict})}),g.lines.map((e,t)=>f(`p`,{children:f(p,{text:e})},t))]})]}),f(U,{board:se(e,i),selected:S,targets:w?.passed===!1?[]:C,aims:S?C.map(e=>({from:S,to:e})):[],note:e=>e===T&&w&&f(`span`,{class:`ring-flash`,children:w.result})})]})},calculators:[{id:`check`,Component:function(){let[n,r]=x(S),{value:a,problems:o}=i(`ring`,`check`,n);return f(`div`,{class:`grid`,children:[f(y,{children:[f(`div`,{class:`row pickers`,children:[f(d,{label:l(`ring-dice`),min:0,max:20,value:n.dice,onChange:e=>r({dice:e})}),f(d,{label:l(`ring-tn`),min:0,max:99,value:n.tn,onChange:e=>r({tn:e})})]}),f(`div`,{children:C.map(e=>f(b,{label:l(`ring-${e}`),value:n[e],onChange:t=>r({[e]:t})},e))})]}),f(y,{children:[f(_,{problems:o}),a&&f(e,{label:l(`ring-success`),odds:a.success,tone:`good`}),a&&f(t,{title:l(`ring-success-icons`),bars:a.icons})]})]})}}]};export{ce as default};
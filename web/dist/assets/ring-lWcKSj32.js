import{n as e,r as t,t as n}from"./kit-CEIjz2oZ.js";import{n as r,t as i}from"./odds-7KUHNzzx.js";import{A as a,Ct as o,E as s,I as c,J as l,L as u,P as d,R as f,Tt as p,V as m,X as h,bt as g,k as _,pt as v,w as y,wt as b,xt as x}from"./index-ZJbAnryK.js";var S={dice:3,tn:14,favoured:!1,ill_favoured:!1,weary:!1,miserable:!1},C=[`favoured`,`ill_favoured`,`weary`,`miserable`],w={attack:`M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4`,engaged:`M4 4l15 15M20 4L5 19M14 20l6-6M4 14l6 6`,forward:`M5 12l7-7 7 7M5 19l7-7 7 7`,open:`M12 4l8 8-8 8-8-8z`,defensive:`M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z`,rearward:`M6 3c11 1 14 4 15 15M6 3l15 15M4 20L19 5M15 5h4v4`,intimidate:`M13 2L5 14h6l-1 8 9-13h-6z`,rally:`M6 21V3M6 4h13l-3 4 3 4H6`,prepare:`M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6`,leave:`M10 4H5v16h5M10 12h11M17 8l4 4-4 4`,wait:`M7 3h10v4l-5 5 5 5v4H7v-4l5-5-5-5z`,dwarves:`M4 21L16 7M8 4c6-1 11 3 13 9-3-4-8-8-13-9z`,elves:`M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM3 21L14 10`,orcs:`M8 16C14 14 18 10 19 3c4 8-1 14-9 16zM6 13l6 8M8 18l-4 3`,trolls:`M4 20l7-11c2-6 7-6 9-4s1 6-4 8zM14 8h.1M17 9h.1`,wolves:`M4 3l5 4h6l5-4v10l-8 8-8-8zM9 12h.1M15 12h.1`,spiders:`M12 9a3 4 0 100 8 3 4 0 000-8zM10 10L6 7V3M14 10l4-3V3M9 13H3M15 13h6M10 16l-4 2v3M14 16l4 2v3`,riders:`M4 20h4C3 10 7 4 12 4s9 6 4 16h4`,eye:`M2 12q10-12 20 0-10 12-20 0zM12 8v8`,rune:`M9 21V3M9 10l8-6M9 16l9-7`},T={protect:`defensive`,break:`leave`,archers:`rearward`};function E({name:e}){return l(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:l(`path`,{d:w[T[e]??e]})})}var D=[`archers`,`riders`,`trolls`,`spiders`,`wolves`,`dwarves`,`elves`,`orcs`];function O({unit:e}){return l(`span`,{class:`ring-badge ring-${e.side}`,children:[l(E,{name:D.find(t=>e.kinds.includes(t))??`attack`}),e.id]})}var k=[`forward`,`open`,`defensive`,`rearward`];function A(e,t){return e.armies.flatMap(e=>e.units).find(e=>e.id===t)}function j(e){return v(`ring-number`,{id:e})}function M(e,t){return`${j(t)} ${A(e,t)?.name??``}`}function N(e){return e.you??`light`}var ee=[`endurance`,`weary_at`,`might`,`tn`,`parry`,`armour`,`tasks`];function P({unit:e}){return l(p,{children:[l(`dl`,{class:`ring-stats`,children:ee.map(t=>l(`div`,{children:[l(`dt`,{children:v(`ring-stat-${t}`)}),l(`dd`,{children:t===`armour`||t===`tasks`?v(`ring-d`,{dice:e[t]}):e[t]})]},t))}),e.weapons.map(({ranged:e,...t},n)=>l(`p`,{class:`ring-weapon`,children:[l(E,{name:e?`rearward`:`attack`}),l(`span`,{children:[l(`b`,{children:t.name}),` `,v(e?`ring-weapon-ranged`:`ring-weapon`,t)]})]},n)),e.abilities.map(({text:e,advantage:t})=>l(`p`,{class:t?`ring-ability advantage`:`ring-ability`,children:e},e))]})}function F({army:e,picked:t,onPick:n}){let r=r=>{let i=t?.includes(r.id)??!1,a=l(p,{children:[l(O,{unit:r}),l(`span`,{children:[l(`b`,{children:r.name}),` `,l(`small`,{children:r.kinds_text})]})]});return l(`li`,{class:`ring-card ring-${e.side}${i?` picked`:``}`,children:[n?l(`button`,{type:`button`,class:`ring-card-head`,"aria-pressed":i,onClick:()=>n(r.id),children:[a,l(`span`,{class:`ring-tick`,"aria-hidden":`true`,children:i?`✓`:`+`})]}):l(`div`,{class:`ring-card-head`,children:a}),l(P,{unit:r})]},r.id)},{leader:i,battle:a,tn:o,hope:s,side:c}=e;return l(`div`,{class:`stack tight`,children:[l(`p`,{class:`faint`,children:v(`ring-leader`,{leader:i,battle:a,tn:o,hope:s,side:c})}),e.abilities.map(({text:e})=>l(`p`,{class:`ring-ability`,children:e},e)),l(`ul`,{class:`ring-roster`,children:e.units.map(r)})]})}function I({army:e,open:t,enemy:n}){return l(`details`,{class:`ring-fold`,open:t,children:[l(`summary`,{children:v(n?`ring-roster-enemy`:`ring-roster-of`,{army:e.name,pick:e.pick,of:e.units.length})}),l(F,{army:e})]})}function L({board:e,id:t,onClose:n}){let[r,i]=[A(e,t),e.troops.find(e=>e.id===t)];return!r||!i?null:l(d,{title:M(e,t),onClose:n,children:[l(`p`,{children:v(`ring-health`,{left:i.endurance,of:r.endurance,wounds:i.wounds,might:r.might})}),l(`div`,{class:`row`,children:[r.kinds_text,i.fate,...i.conditions].map(e=>e&&l(f,{children:e},e))}),i.engaged.length>0&&l(`p`,{children:v(`ring-engaged`,{foes:i.engaged.map(t=>M(e,t)).join(`, `)})}),l(P,{unit:r})]})}function R(e){return l(`span`,{class:`ring-purse`,children:[l(`span`,{children:[l(`i`,{"aria-hidden":`true`,children:`✦`}),` `,v(`ring-hope`,{side:e.side}),` `,l(`b`,{children:e.hope})]}),l(`span`,{children:[v(`ring-pool`),` `,l(`b`,{children:v(`ring-d`,{dice:e.pool})})]}),e.children]})}var z=280;function B({lines:e}){let t=g(null),n=g(new Map);return x(()=>{let r=t.current?.parentElement;if(!r)return;let i=e=>r.querySelector(`[data-unit="${e}"]`),a=()=>e.forEach(({from:e,to:n},r)=>{let[a,o]=[i(e),i(n)];t.current?.children[r]?.setAttribute(`d`,a&&o?V(a,o):``)}),o=matchMedia(`(prefers-reduced-motion: reduce)`).matches;for(let e of r.querySelectorAll(`[data-unit]`)){let[t,r,i]=[e.dataset.unit??``,e.offsetLeft,e.offsetTop],a=n.current.get(t);n.current.set(t,{x:r,y:i}),a&&!o&&(a.x!==r||a.y!==i)&&e.animate({translate:[`${a.x-r}px ${a.y-i}px`,`0 0`]},{duration:z,easing:`ease`})}a();let s=new ResizeObserver(a);return s.observe(r),()=>s.disconnect()}),l(`svg`,{ref:t,class:`ring-lines`,"aria-hidden":`true`,children:e.map(({from:e,to:t,kind:n})=>l(`path`,{class:n},`${n} ${e} ${t}`))})}function V(e,t){let[n,r]=[e,t].map(e=>e.offsetLeft+e.offsetWidth/2),i=e.offsetTop+(t.offsetTop>e.offsetTop?e.offsetHeight:0),a=t.offsetTop+(t.offsetTop<e.offsetTop?t.offsetHeight:0),o=e.offsetTop===t.offsetTop?i-22:(i+a)/2;return`M${n} ${i}C${n} ${o} ${r} ${o} ${r} ${a}`}var H=6;function U(e){let{board:t,aims:n=[]}=e,[r,i]=o(null),a=t=>e.onPress?.(t)||i(t.id),s=new Map(t.troops.map(e=>[e.id,e])),c=[...t.troops.flatMap(({id:e,engaged:t})=>t.filter(t=>e<t&&s.get(t)?.engaged.includes(e)).map(t=>({from:e,to:t,kind:`engaged`}))),...n.map(e=>({...e,kind:`aim`}))],u=n=>t.armies.filter(e=>e.side===N(t)===n).map(t=>l(te,{...e,army:t,near:n,press:a},t.side));return l(p,{children:[l(`div`,{class:`ring-field`,children:[u(!1),l(`div`,{class:`ring-front`,children:t.features}),u(!0),l(B,{lines:c})]}),r!==null&&l(L,{board:t,id:r,onClose:()=>i(null)})]})}function te(e){let{board:t,army:n,near:r}=e,i=r?e.onMove:void 0,a=t.hosts.find(({side:e})=>e===n.side),o=n.units.flatMap(e=>t.troops.filter(({id:t})=>t===e.id).map(t=>({unit:e,troop:t}))),s=o.filter(({troop:e})=>e.presence===`fighting`),c=o.filter(({troop:e})=>e.presence===`out`||e.presence===`fled`),u=e=>t=>{t.preventDefault(),i?.(Number(t.dataTransfer?.getData(`text/plain`)),e)},d=s.some(({troop:e})=>e.stance),p=!d||s.some(({troop:e})=>!e.stance),m=[...d?k:[],...p?[null]:[]].map(t=>l(`div`,{class:`ring-lane`,"data-stance":t,onDragOver:i&&(e=>e.preventDefault()),onDrop:i&&t?u(t):void 0,children:[t&&l(`span`,{class:`ring-lane-name`,children:[l(E,{name:t}),` `,v(`ring-stance-${t}`)]}),l(`div`,{class:s.length<=H?`ring-rank filed`:`ring-rank`,style:{"--files":s.length},children:s.filter(({troop:e})=>e.stance===t).map(t=>l(W,{...e,...t,file:s.indexOf(t)+1,onMove:i},t.unit.id))})]},t)),h=l(`div`,{class:`ring-banner`,children:[l(`b`,{children:n.name}),a&&l(R,{...a,children:[a.miserable&&l(f,{tone:`bad`,children:v(`ring-miserable`)}),a.rallied&&l(f,{tone:`good`,children:v(`ring-rallied`)})]}),c.length>0&&l(`ul`,{class:`ring-gone`,children:c.map(({unit:e,troop:n})=>l(`li`,{children:[l(`s`,{children:M(t,e.id)}),` `,n.fate]},e.id))})]},`banner`),g=[...m,h];return l(`section`,{class:`ring-host ring-${n.side} ${r?`near`:`far`}`,"aria-label":n.name,children:r?g:g.reverse()})}function W({unit:e,troop:t,file:n,onMove:r,...i}){let a=t=>`${100*t/e.endurance}%`,o=n=>{let i=n.key===`ArrowUp`?-1:+(n.key===`ArrowDown`);if(!i)return;n.preventDefault();let a=k[k.indexOf(t.stance??``)+i];a&&r?.(e.id,a)},s=i.note?.(e.id),c={left:t.endurance,of:e.endurance,wounds:t.wounds,might:e.might};return l(`button`,{type:`button`,class:`ring-counter${t.weary?` weary`:``}${i.targets?.includes(e.id)?` target`:``}`,style:{gridColumn:n},"data-unit":e.id,"aria-current":i.selected===e.id||void 0,draggable:!!r,onDragStart:t=>t.dataTransfer?.setData(`text/plain`,String(e.id)),onKeyDown:r&&o,onClick:()=>i.press(e),children:[l(`span`,{class:`ring-counter-top`,children:[l(O,{unit:e}),t.engaged.length>0&&l(`span`,{class:`ring-foes`,"aria-hidden":`true`,children:[l(E,{name:`engaged`}),t.engaged.join(` `)]})]}),l(`span`,{class:`ring-name`,children:e.name}),l(`span`,{class:`ring-health`,"aria-hidden":`true`,children:[l(`b`,{children:t.endurance}),l(`span`,{class:`ring-bar`,children:[l(`span`,{style:{width:a(t.endurance)}}),l(`i`,{style:{left:a(e.weary_at)}})]}),Array.from({length:e.might},(e,n)=>l(`span`,{class:n<t.wounds?`ring-wound taken`:`ring-wound`},n))]}),l(`span`,{class:`visually-hidden`,children:[t.stance&&`${v(`ring-stance-${t.stance}`)}. `,v(`ring-health`,c),` `,t.engaged.length>0&&v(`ring-engaged`,{foes:t.engaged.map(j).join(`, `)})]}),t.conditions.length>0&&l(`span`,{class:`ring-conditions`,children:t.conditions.join(`, `)}),s&&l(`span`,{class:`ring-note`,children:s})]})}function G({board:e,plan:t,edit:n,dock:i}){let o=e.armies.find(({side:t})=>t===e.you);if(!o)return null;let s={picked:t.picked.length,of:o.pick};return l(p,{children:[e.story&&l(`p`,{class:`ring-story`,children:e.story}),e.features&&l(`p`,{class:`faint`,children:v(`ring-features`,{features:e.features})}),e.armies.map(e=>e!==o&&l(I,{army:e,enemy:!0},e.side)),l(F,{army:o,picked:t.picked,onPick:e=>n({kind:`pick`,unit:e})}),l(u,{title:v(`ring-opening`),children:[l(`p`,{class:`faint`,children:l(a,{text:v(`ring-opening-about`,e.numbers)})}),l(`div`,{class:`row ring-advantages`,children:[t.advantages.length===0&&v(`ring-no-advantages`),t.advantages.map(({name:e,bearers:t,certain:n})=>l(f,{tone:n?`good`:`plain`,children:v(n?`ring-advantage`:`ring-advantage-maybe`,{name:e,bearers:t.map(j).join(`, `)})},e))]}),l(Y,{board:e,edit:n,check:t.check})]}),i(l(`div`,{class:`ring-tally`,children:[l(`b`,{role:`status`,class:s.picked>s.of?`over`:void 0,children:v(`ring-picked`,s)}),l(r,{label:v(`ring-check`),odds:q(t.check).success,tone:`good`})]}))]})}function K({board:e,plan:t,edit:n,dock:r}){return l(p,{children:[l(u,{title:v(`ring-closing`),children:[l(`p`,{class:`faint`,children:l(a,{text:v(`ring-closing-about`)})}),l(Y,{board:e,edit:n,check:t.check}),l(`div`,{class:`grid`,children:[l(i,{title:v(`ring-degrees-own`),bars:J(q(t.check))}),l(i,{title:v(`ring-degrees-enemy`),bars:J(t.enemy)})]})]}),l(U,{board:e}),r(null)]})}function q(e){return e.hope&&e.spending||e.saving}function J(e){return e.degrees.filter(({odds:e})=>e.share>=.005)}function Y({board:e,edit:t,check:n}){let r=N(e),i=e.hosts.find(e=>e.side===r)?.hope??0,o=(e,i)=>l(`button`,{type:`button`,class:`ring-option`,"aria-pressed":n.hope===e,onClick:()=>t({kind:`leader`,hope:e}),children:[l(`b`,{children:v(e?`ring-spend`:`ring-save`,{side:r})}),l(`strong`,{children:i.success.percent}),l(`small`,{children:v(`ring-mean-degree`,{degree:i.mean_degree})})]});return l(p,{children:[l(`div`,{class:`ring-options`,children:[o(!1,n.saving),n.spending&&o(!0,n.spending)]}),l(`p`,{class:`faint`,children:l(a,{text:q(n).working})}),n.hope&&i===1&&e.phase===`muster`&&l(m,{tone:`bad`,children:l(a,{text:v(`ring-last-hope`)})})]})}function X(e){let{board:t,plan:n,edit:r,dock:i,focus:a,setFocus:o}=e,s=N(t),u=e=>n.orders.find(({unit:t})=>t===e),d=e=>{let t=u(e)?.deed;return t&&l(p,{children:[l(E,{name:t.verb}),` `,t.target,` `,l(`b`,{children:t.success?.percent??v(`ring-verb-${t.verb}`)})]})},f=({id:e})=>(u(e)&&o(e),!!u(e)),h=u(a),g=t.hosts.find(e=>e.side===s)?.opening??0;return l(p,{children:[t.phase===`volley`&&l(m,{tone:g?`good`:`plain`,children:v(`ring-opened`,{degree:g})}),l(`p`,{class:`faint`,children:v(`ring-orders-how`)}),l(U,{board:t,selected:a,aims:n.orders.flatMap(({unit:e,deed:t})=>t.target?[{from:e,to:t.target}]:[]),note:d,onPress:f}),l(`div`,{class:`ring-orders`,children:n.orders.map(({unit:e,deed:n,hope:r,pool:i})=>{let a=A(t,e);return l(`button`,{type:`button`,class:`ring-deed`,onClick:()=>o(e),children:[a&&l(O,{unit:a}),l(Z,{deed:n}),(r||i>0)&&l(`span`,{class:`ring-spent`,children:[r&&`✦ ${v(`ring-hope`,{side:s})}`,` `,i>0&&`+${v(`ring-d`,{dice:i})}`]})]},e)})}),l(`div`,{class:`row`,children:l(c,{onClick:()=>r({kind:`reset`}),children:v(`ring-best-targets`)})}),i(l(R,{side:s,hope:n.hope_left,pool:n.pool_left,children:l(`span`,{class:`faint`,children:v(`ring-left`)})})),h&&l(ne,{...e,order:h})]})}function Z({deed:{text:e,success:t,harm:n}}){let r=n&&{damage:n.mean_damage,wound:n.wound.percent,out:n.out.percent};return l(p,{children:[l(`span`,{class:`ring-deed-text`,children:e}),t&&l(`strong`,{title:t.fraction,children:t.percent}),r&&l(`small`,{children:v(n.out.share>0?`ring-harm-out`:`ring-harm`,r)}),t&&l(`span`,{class:`ring-chance`,style:{width:`${t.share*100}%`}})]})}function ne({board:e,plan:t,edit:n,setFocus:i,order:o}){let{unit:s,deed:u}=o,[h,g]=[N(e),A(e,s)],_=t.focus?.unit===s?t.focus:null,y=_?.ranged?[`heavy`,`pierce`]:[`heavy`,`pierce`,`fend`],b=e=>n({kind:`pool`,unit:s,by:e});return l(d,{title:M(e,s),onClose:()=>i(null),children:[l(`div`,{class:`ring-choices`,children:_?.choices.map((t,r)=>l(`button`,{type:`button`,class:`ring-deed`,"data-verb":t.verb,"aria-pressed":r===_.chosen,onClick:()=>n({kind:`act`,unit:s,choice:r}),children:[l(E,{name:t.verb}),l(Z,{deed:t}),!t.harm&&l(`small`,{children:v(`ring-about-${t.verb}`,e.numbers)})]},r))}),u.working&&l(p,{children:[u.success&&l(r,{label:v(`ring-success`),odds:u.success,tone:`good`}),l(`p`,{class:`faint`,children:l(a,{text:u.working})}),l(`div`,{class:`row ring-aid`,children:[(o.hope||t.hope_left>0)&&l(f,{pressed:o.hope,onClick:()=>n({kind:`hope`,unit:s}),children:[l(`span`,{"aria-hidden":`true`,children:`✦`}),` `,v(`ring-spend`,{side:h})]}),o.pool+t.pool_left>0&&l(`span`,{class:`row`,children:[l(c,{icon:`minus`,label:v(`ring-pool-less`),disabled:o.pool===0,onClick:()=>b(-1)}),l(`output`,{children:v(`ring-from-pool`,{dice:o.pool})}),l(c,{icon:`plus`,label:v(`ring-pool-more`),disabled:!t.pool_left,onClick:()=>b(1)})]})]}),l(R,{side:h,hope:t.hope_left,pool:t.pool_left,children:l(`span`,{class:`faint`,children:v(`ring-left`)})}),o.hope&&t.hope_left===0&&l(m,{tone:`bad`,children:l(a,{text:v(`ring-last-hope`)})})]}),u.harm&&l(`fieldset`,{class:`ring-icons`,children:[l(`legend`,{children:v(`ring-icons`)}),l(`div`,{class:`ring-options`,children:y.map(t=>l(`button`,{type:`button`,class:`ring-option`,"aria-pressed":o.icons===t,onClick:()=>n({kind:`icons`,unit:s,icons:t}),children:[l(`b`,{children:v(`ring-icons-${t}`)}),l(`small`,{children:v(`ring-icons-about-${t}`,e.numbers)})]},t))})]}),g&&l(`details`,{children:[l(`summary`,{children:v(`ring-card`)}),l(P,{unit:g})]}),l(c,{kind:`primary`,onClick:()=>i(null),children:v(`ring-done`)})]})}function re({board:e,plan:t,edit:n,dock:r}){let i=t.placings.map(({unit:e})=>e).sort((e,t)=>e-t),[a,s]=o(i[0]),[u,d]=o(!1),m=e=>t.placings.find(({unit:t})=>t===e),h=m(a)??t.placings[0],_=g(null);if(x(()=>{_.current!==null&&document.activeElement===document.body&&document.querySelector(`[data-unit="${_.current}"]`)?.focus()},[t]),x(()=>{document.activeElement?.matches(`textarea`)||document.querySelector(`[data-unit="${h?.unit}"]`)?.scrollIntoView({block:`nearest`})},[h?.unit,h?.stance]),!h)return r(null);let{unit:y}=h,b=(e,t)=>{m(e)&&(_.current=document.activeElement?.matches(`[data-unit]`)?e:null,s(e),n({kind:`stance`,unit:e,stance:t}))},S=({id:t,side:r})=>{if(r===e.you)s(t);else if(h.melee)n({kind:`prefer`,unit:y,enemy:t});else return!1;return!0},C=e=>s(i[(i.indexOf(y)+e+i.length)%i.length]),w=e=>{let[t,n]=[m(e),h.prefers.indexOf(e)+1];return t&&!t.armed?v(`ring-unarmed`):t?.prefers.length?v(`ring-seeks`,{foes:t.prefers.map(j).join(`, `)}):n>0&&v(`ring-rank`,{rank:n})},T=e.troops.map(e=>{let t=m(e.id);return t?{...e,stance:t.stance,engaged:t.engaged}:{...e,engaged:e.engaged.filter(t=>m(t)?.engaged.includes(e.id))}}),D=e.troops.some(({stance:e})=>e);return l(p,{children:[l(`p`,{class:`faint`,children:[v(`ring-stances-how`),` `,D&&v(`ring-stances-stale`)]}),l(U,{board:{...e,troops:T},selected:y,targets:h.prefers,aims:h.prefers.map(e=>({from:y,to:e})),note:w,onPress:S,onMove:b}),l(ie,{board:e,rearward:t.rearward}),l(`div`,{class:`row`,children:[l(`span`,{class:`faint`,children:v(`ring-queue`)}),t.placings.filter(({melee:e})=>e).map(({unit:e})=>l(f,{onClick:()=>n({kind:`first`,unit:e}),children:j(e)},e))]}),l(`div`,{class:`row`,children:l(c,{onClick:()=>n({kind:`reset`}),children:v(D?`ring-same`:`ring-all-open`)})}),r(l(p,{children:[l(`div`,{class:`ring-current`,children:[l(c,{kind:`quiet`,icon:`left`,label:v(`ring-unit-before`),onClick:()=>C(-1)}),l(c,{kind:`quiet`,onClick:()=>d(!0),children:l(`b`,{"aria-live":`polite`,children:M(e,y)})}),l(c,{kind:`quiet`,icon:`right`,label:v(`ring-unit-after`),onClick:()=>C(1)})]}),l(`div`,{class:`ring-stances`,children:k.map(e=>l(`button`,{type:`button`,class:`ring-option`,"aria-pressed":h.stance===e,onClick:()=>b(y,e),children:[l(`span`,{children:[l(E,{name:e}),e===`rearward`&&` ${t.rearward.taken}/${t.rearward.room}`]}),v(`ring-stance-short-${e}`)]},e))}),l(`p`,{class:`ring-hint`,children:v(`ring-stance-about-${h.stance}`,e.numbers)})]})),u&&l(L,{board:e,id:y,onClose:()=>d(!1)})]})}function ie({board:e,rearward:t}){let{outnumbered:n,...r}=t,i=(t,n)=>l(`li`,{class:n?`met`:`broken`,children:[l(`span`,{role:`img`,"aria-label":v(n?`ring-limit-met`:`ring-limit-broken`),children:n?`✓`:`✕`}),v(t,{...e.numbers,...r})]});return l(`div`,{class:`ring-limits`,children:[l(`b`,{children:l(a,{text:v(`ring-rearward`,r)})}),l(`ul`,{children:[i(`ring-limit-odds`,!n),i(`ring-limit-screen`,r.in_melee>=r.screen)]})]})}function Q({board:e}){return e.phase===`muster`?l(`div`,{class:`stack`,children:e.armies.map(e=>l(I,{army:e,open:!0},e.side))}):l(U,{board:e})}var $=70;function ae({roll:e}){let t=e=>({animationDelay:`${e*$}ms`});return l(`div`,{class:`ring-roll ring-${e.side}`,children:[l(`div`,{class:`ring-dice`,children:[e.feats.map(({face:e,kept:n},r)=>{let i=e===`eye`||e===`rune`,a=v(`ring-feat-die`,{face:i?v(`ring-${e}`):e});return l(`span`,{class:`ring-feat ${e}${n?``:` void`}`,style:t(r),role:`img`,title:a,"aria-label":n?a:v(`ring-die-void`,{name:a}),children:i?l(E,{name:e}):e},`feat ${r}`)}),e.dice.map(({face:n,icon:r,counts:i},a)=>{let o=v(r?`ring-icon-die`:`ring-success-die`,{face:n});return l(`span`,{class:`ring-die${r?` sign`:``}${i?``:` void`}`,style:t(a+e.feats.length),role:`img`,"aria-label":i?o:v(`ring-die-void`,{name:o}),children:n},a)})]}),l(`p`,{class:e.passed?`ring-result passed`:`ring-result`,children:[l(`b`,{children:e.result}),` `,l(`small`,{children:e.sum})]})]})}var oe=2400;function se({before:e,beats:t},n){let r=t.slice(0,n+1).flatMap(e=>e.changes),i=new Map([...e.troops,...r].map(e=>[e.id,e]));return{...e,troops:[...i.values()],hosts:t[n]?.hosts??e.hosts}}var ce={words:{en:`ring-calculator-check = The odds of a check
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
`},Planner:function({board:n,battle:r,deciding:i,draft:s,submit:u,advise:d,busy:f,sandbox:p}){let[h,_]=o(null),{value:y,pending:x}=t(i?{focus:h}:null),S=e(({text:e})=>e),C=g(null);if(b(()=>{document.activeElement===document.body&&C.current?.focus({preventScroll:!0})},[!y]),!y)return i&&x?null:l(Q,{board:n});let w=e=>S({edit:e}),T=r.you?.sealed===s,E=async()=>{let e=await w({kind:`keep`});e&&await u(e.text)},{sketch:D,faults:O}=y,k=D.kind===`muster`&&!y.garbled?void 0:O[0],A={board:n,edit:w,dock:e=>l(`div`,{class:`ring-dock`,children:[e,k&&l(m,{tone:`bad`,children:[l(a,{text:k.message}),y.garbled&&`. ${v(`ring-garbled`)}`]}),l(`div`,{class:`ring-seal`,children:[d&&l(c,{onClick:d,children:v(`ring-advise`)}),T?l(`span`,{class:`stamp`,children:v(`ring-sealed`)}):l(c,{kind:`primary`,disabled:f||O.length>0,onClick:E,children:v(p?`sandbox-done`:`ring-seal-${n.phase}`)})]})]})};return l(`div`,{class:`ring-planner stack`,"data-phase":n.phase,"aria-busy":x,children:[l(`h2`,{ref:C,tabIndex:-1,children:n.task}),D.kind===`muster`&&l(G,{...A,plan:D.plan}),D.kind===`stances`&&l(re,{...A,plan:D.plan}),D.kind===`orders`&&l(X,{...A,plan:D.plan,focus:h,setFocus:_}),D.kind===`closing`&&l(K,{...A,plan:D.plan})]})},Player:function({scenes:e,entry:t,setEntry:n}){let{beats:r}=e,[i,s]=o(0),[u,d]=o(()=>!matchMedia(`(prefers-reduced-motion: reduce)`).matches),f=g(null),[p,m]=[r[i],r.length-1],h=u&&i<m,_=e=>{s(e),n(r[e]?.entry??null)},y=e=>{d(!1),_(e)},x=()=>{i===m&&_(0),d(!h)};if(b(()=>{let e=h?setTimeout(()=>_(i+1),oe):void 0;return()=>clearTimeout(e)},[h,i]),b(()=>{let e=r.findIndex(e=>e.entry===t);t===null||e<0||e===i||(y(e),(f.current?.getBoundingClientRect().top??0)<0&&f.current?.scrollIntoView())},[t]),!p)return l(Q,{board:e.before});let{actor:S,targets:C,roll:w}=p,T=C[0]??S;return l(`div`,{class:`ring-player`,ref:f,children:[l(`div`,{class:`ring-tray`,children:[l(`div`,{class:`ring-transport`,children:[l(c,{icon:`left`,label:v(`ring-step-back`),disabled:i===0,onClick:()=>y(i-1)}),l(c,{icon:h?`pause`:`play`,label:v(h?`ring-pause`:`ring-play`),onClick:x}),l(c,{icon:`right`,label:v(`ring-step-on`),disabled:i===m,onClick:()=>y(i+1)}),l(`input`,{type:`range`,min:0,max:m,value:i,"aria-label":v(`ring-step`),"aria-valuetext":`${i+1}/${r.length}`,onInput:e=>y(Number(e.currentTarget.value))}),l(`small`,{children:[i+1,`/`,r.length]})]}),l(`div`,{class:`ring-beat`,tabIndex:0,"aria-live":h?`off`:`polite`,children:[l(`h3`,{children:p.heading}),w&&l(ae,{roll:w},i),p.verdict&&l(`p`,{class:`ring-verdict`,children:l(a,{text:p.verdict})}),p.lines.map((e,t)=>l(`p`,{children:l(a,{text:e})},t))]})]}),l(U,{board:se(e,i),selected:S,targets:w?.passed===!1?[]:C,aims:S?C.map(e=>({from:S,to:e})):[],note:e=>e===T&&w&&l(`span`,{class:`ring-flash`,children:w.result})})]})},calculators:[{id:`check`,Component:function(){let[e,t]=h(S),{value:a,problems:o}=n(`ring`,`check`,e);return l(`div`,{class:`grid`,children:[l(u,{children:[l(`div`,{class:`row pickers`,children:[l(y,{label:v(`ring-dice`),min:0,max:20,value:e.dice,onChange:e=>t({dice:e})}),l(y,{label:v(`ring-tn`),min:0,max:99,value:e.tn,onChange:e=>t({tn:e})})]}),l(`div`,{children:C.map(n=>l(s,{label:v(`ring-${n}`),value:e[n],onChange:e=>t({[n]:e})},n))})]}),l(u,{children:[l(_,{problems:o}),a&&l(r,{label:v(`ring-success`),odds:a.success,tone:`good`}),a&&l(i,{title:v(`ring-success-icons`),bars:a.icons})]})]})}}]};export{ce as default};
import{n as e,r as t,t as n}from"./kit-D0I8adJR.js";import{n as r,t as i}from"./odds-BE9zw-xS.js";import{$ as a,At as o,B as s,E as c,Et as l,L as u,M as d,O as f,Ot as p,Tt as m,V as h,W as g,Z as _,j as v,kt as y,o as b,vt as x,z as S}from"./index-BJU1xpS7.js";var C={dice:3,tn:14,favoured:!1,ill_favoured:!1,weary:!1,miserable:!1},w=[`favoured`,`ill_favoured`,`weary`,`miserable`],T={attack:`M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4`,engaged:`M4 4l15 15M20 4L5 19M14 20l6-6M4 14l6 6`,forward:`M5 12l7-7 7 7M5 19l7-7 7 7`,open:`M12 4l8 8-8 8-8-8z`,defensive:`M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z`,rearward:`M6 3c11 1 14 4 15 15M6 3l15 15M4 20L19 5M15 5h4v4`,intimidate:`M13 2L5 14h6l-1 8 9-13h-6z`,rally:`M6 21V3M6 4h13l-3 4 3 4H6`,prepare:`M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6`,leave:`M10 4H5v16h5M10 12h11M17 8l4 4-4 4`,wait:`M7 3h10v4l-5 5 5 5v4H7v-4l5-5-5-5z`,dwarves:`M4 21L16 7M8 4c6-1 11 3 13 9-3-4-8-8-13-9z`,elves:`M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM3 21L14 10`,orcs:`M8 16C14 14 18 10 19 3c4 8-1 14-9 16zM6 13l6 8M8 18l-4 3`,trolls:`M4 20l7-11c2-6 7-6 9-4s1 6-4 8zM14 8h.1M17 9h.1`,wolves:`M4 3l5 4h6l5-4v10l-8 8-8-8zM9 12h.1M15 12h.1`,spiders:`M12 9a3 4 0 100 8 3 4 0 000-8zM10 10L6 7V3M14 10l4-3V3M9 13H3M15 13h6M10 16l-4 2v3M14 16l4 2v3`,riders:`M4 20h4C3 10 7 4 12 4s9 6 4 16h4`,eye:`M2 12q10-12 20 0-10 12-20 0zM12 8v8`,rune:`M9 21V3M9 10l8-6M9 16l9-7`},E={protect:`defensive`,break:`leave`,archers:`rearward`};function D({name:e}){return _(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:_(`path`,{d:T[E[e]??e]})})}var O=[`archers`,`riders`,`trolls`,`spiders`,`wolves`,`dwarves`,`elves`,`orcs`];function k({unit:e}){return _(`span`,{class:`ring-badge ring-${e.side}`,children:[_(D,{name:O.find(t=>e.kinds.includes(t))??`attack`}),e.id]})}var A=[`forward`,`open`,`defensive`,`rearward`];function j(e,t){return e.armies.flatMap(e=>e.units).find(e=>e.id===t)}function M(e){return x(`ring-number`,{id:e})}function N(e,t){return`${M(t)} ${j(e,t)?.name??``}`}function P(e){return e.you??`light`}var F=[`endurance`,`weary_at`,`might`,`tn`,`parry`,`armour`,`tasks`];function I({unit:e}){return _(o,{children:[_(`dl`,{class:`ring-stats`,children:F.map(t=>_(`div`,{children:[_(`dt`,{children:x(`ring-stat-${t}`)}),_(`dd`,{children:t===`armour`||t===`tasks`?x(`ring-d`,{dice:e[t]}):e[t]})]},t))}),e.weapons.map(({ranged:e,...t},n)=>_(`p`,{class:`ring-weapon`,children:[_(D,{name:e?`rearward`:`attack`}),_(`span`,{children:[_(`b`,{children:t.name}),` `,x(e?`ring-weapon-ranged`:`ring-weapon`,t)]})]},n)),e.abilities.map(({text:e,advantage:t})=>_(`p`,{class:t?`ring-ability advantage`:`ring-ability`,children:e},e))]})}function L({army:e,picked:t,onPick:n}){let r=r=>{let i=t?.includes(r.id)??!1,a=_(o,{children:[_(k,{unit:r}),_(`span`,{children:[_(`b`,{children:r.name}),` `,_(`small`,{children:r.kinds_text})]})]});return _(`li`,{class:`ring-card ring-${e.side}${i?` picked`:``}`,children:[n?_(`button`,{type:`button`,class:`ring-card-head`,"aria-pressed":i,onClick:()=>n(r.id),children:[a,_(`span`,{class:`ring-tick`,"aria-hidden":`true`,children:i?`✓`:`+`})]}):_(`div`,{class:`ring-card-head`,children:a}),_(I,{unit:r})]},r.id)},{leader:i,battle:a,tn:s,hope:c,side:l}=e;return _(`div`,{class:`stack tight`,children:[_(`p`,{class:`faint`,children:x(`ring-leader`,{leader:i,battle:a,tn:s,hope:c,side:l})}),e.abilities.map(({text:e})=>_(`p`,{class:`ring-ability`,children:e},e)),_(`ul`,{class:`ring-roster`,children:e.units.map(r)})]})}function R({army:e,open:t,enemy:n}){return _(`details`,{class:`ring-fold`,open:t,children:[_(`summary`,{children:x(n?`ring-roster-enemy`:`ring-roster-of`,{army:e.name,pick:e.pick,of:e.units.length})}),_(L,{army:e})]})}function z({board:e,id:t,onClose:n}){let[r,i]=[j(e,t),e.troops.find(e=>e.id===t)];return!r||!i?null:_(u,{title:N(e,t),onClose:n,children:[_(`p`,{children:x(`ring-health`,{left:i.endurance,of:r.endurance,wounds:i.wounds,might:r.might})}),_(`div`,{class:`row`,children:[r.kinds_text,i.fate,...i.conditions].map(e=>e&&_(h,{children:e},e))}),i.engaged.length>0&&_(`p`,{children:x(`ring-engaged`,{foes:i.engaged.map(t=>N(e,t)).join(`, `)})}),_(I,{unit:r})]})}function B(e){return _(`span`,{class:`ring-purse`,children:[_(`span`,{children:[_(`i`,{"aria-hidden":`true`,children:`✦`}),` `,x(`ring-hope`,{side:e.side}),` `,_(`b`,{children:e.hope})]}),_(`span`,{children:[x(`ring-pool`),` `,_(`b`,{children:x(`ring-d`,{dice:e.pool})})]}),e.children]})}var V=280;function H({lines:e}){let t=m(null),n=m(new Map);return l(()=>{let r=t.current?.parentElement;if(!r)return;let i=e=>r.querySelector(`[data-unit="${e}"]`),a=()=>e.forEach(({from:e,to:n},r)=>{let[a,o]=[i(e),i(n)];t.current?.children[r]?.setAttribute(`d`,a&&o?U(a,o):``)}),o=b();for(let e of r.querySelectorAll(`[data-unit]`)){let[t,r,i]=[e.dataset.unit??``,e.offsetLeft,e.offsetTop],a=n.current.get(t);n.current.set(t,{x:r,y:i}),a&&!o&&(a.x!==r||a.y!==i)&&e.animate({translate:[`${a.x-r}px ${a.y-i}px`,`0 0`]},{duration:V,easing:`ease`})}a();let s=new ResizeObserver(a);return s.observe(r),()=>s.disconnect()}),_(`svg`,{ref:t,class:`ring-lines`,"aria-hidden":`true`,children:e.map(({from:e,to:t,kind:n})=>_(`path`,{class:n},`${n} ${e} ${t}`))})}function U(e,t){let[n,r]=[e,t].map(e=>e.offsetLeft+e.offsetWidth/2),i=e.offsetTop+(t.offsetTop>e.offsetTop?e.offsetHeight:0),a=t.offsetTop+(t.offsetTop<e.offsetTop?t.offsetHeight:0),o=e.offsetTop===t.offsetTop?i-22:(i+a)/2;return`M${n} ${i}C${n} ${o} ${r} ${o} ${r} ${a}`}var W=6;function G(e){let{board:t,aims:n=[]}=e,[r,i]=p(null),a=t=>e.onPress?.(t)||i(t.id),s=new Map(t.troops.map(e=>[e.id,e])),c=[...t.troops.flatMap(({id:e,engaged:t})=>t.filter(t=>e<t&&s.get(t)?.engaged.includes(e)).map(t=>({from:e,to:t,kind:`engaged`}))),...n.map(e=>({...e,kind:`aim`}))],l=n=>t.armies.filter(e=>e.side===P(t)===n).map(t=>_(K,{...e,army:t,near:n,press:a},t.side));return _(o,{children:[_(`div`,{class:`ring-field`,children:[l(!1),_(`div`,{class:`ring-front`,children:t.features}),l(!0),_(H,{lines:c})]}),r!==null&&_(z,{board:t,id:r,onClose:()=>i(null)})]})}function K(e){let{board:t,army:n,near:r}=e,i=r?e.onMove:void 0,a=t.hosts.find(({side:e})=>e===n.side),o=n.units.flatMap(e=>t.troops.filter(({id:t})=>t===e.id).map(t=>({unit:e,troop:t}))),s=o.filter(({troop:e})=>e.presence===`fighting`),c=o.filter(({troop:e})=>e.presence===`out`||e.presence===`fled`),l=e=>t=>{t.preventDefault(),i?.(Number(t.dataTransfer?.getData(`text/plain`)),e)},u=s.some(({troop:e})=>e.stance),d=!u||s.some(({troop:e})=>!e.stance),f=[...u?A:[],...d?[null]:[]].map(t=>_(`div`,{class:`ring-lane`,"data-stance":t,onDragOver:i&&(e=>e.preventDefault()),onDrop:i&&t?l(t):void 0,children:[t&&_(`span`,{class:`ring-lane-name`,children:[_(D,{name:t}),` `,x(`ring-stance-${t}`)]}),_(`div`,{class:s.length<=W?`ring-rank filed`:`ring-rank`,style:{"--files":s.length},children:s.filter(({troop:e})=>e.stance===t).map(t=>_(q,{...e,...t,file:s.indexOf(t)+1,onMove:i},t.unit.id))})]},t)),p=_(`div`,{class:`ring-banner`,children:[_(`b`,{children:n.name}),a&&_(B,{...a,children:[a.miserable&&_(h,{tone:`bad`,children:x(`ring-miserable`)}),a.rallied&&_(h,{tone:`good`,children:x(`ring-rallied`)})]}),c.length>0&&_(`ul`,{class:`ring-gone`,children:c.map(({unit:e,troop:n})=>_(`li`,{children:[_(`s`,{children:N(t,e.id)}),` `,n.fate]},e.id))})]},`banner`),m=[...f,p];return _(`section`,{class:`ring-host ring-${n.side} ${r?`near`:`far`}`,"aria-label":n.name,children:r?m:m.reverse()})}function q({unit:e,troop:t,file:n,onMove:r,...i}){let a=t=>`${100*t/e.endurance}%`,o=n=>{let i=n.key===`ArrowUp`?-1:+(n.key===`ArrowDown`);if(!i)return;n.preventDefault();let a=A[A.indexOf(t.stance??``)+i];a&&r?.(e.id,a)},s=i.note?.(e.id),c={left:t.endurance,of:e.endurance,wounds:t.wounds,might:e.might};return _(`button`,{type:`button`,class:`ring-counter${t.weary?` weary`:``}${i.targets?.includes(e.id)?` target`:``}`,style:{gridColumn:n},"data-unit":e.id,"aria-current":i.selected===e.id||void 0,draggable:!!r,onDragStart:t=>t.dataTransfer?.setData(`text/plain`,String(e.id)),onKeyDown:r&&o,onClick:()=>i.press(e),children:[_(`span`,{class:`ring-counter-top`,children:[_(k,{unit:e}),t.engaged.length>0&&_(`span`,{class:`ring-foes`,"aria-hidden":`true`,children:[_(D,{name:`engaged`}),t.engaged.join(` `)]})]}),_(`span`,{class:`ring-name`,children:e.name}),_(`span`,{class:`ring-health`,"aria-hidden":`true`,children:[_(`b`,{children:t.endurance}),_(`span`,{class:`ring-bar`,children:[_(`span`,{style:{width:a(t.endurance)}}),_(`i`,{style:{left:a(e.weary_at)}})]}),Array.from({length:e.might},(e,n)=>_(`span`,{class:n<t.wounds?`ring-wound taken`:`ring-wound`},n))]}),_(`span`,{class:`visually-hidden`,children:[t.stance&&`${x(`ring-stance-${t.stance}`)}. `,x(`ring-health`,c),` `,t.engaged.length>0&&x(`ring-engaged`,{foes:t.engaged.map(M).join(`, `)})]}),t.conditions.length>0&&_(`span`,{class:`ring-conditions`,children:t.conditions.join(`, `)}),s&&_(`span`,{class:`ring-note`,children:s})]})}function J({board:e,plan:t,edit:n,dock:i}){let a=e.armies.find(({side:t})=>t===e.you);if(!a)return null;let c={picked:t.picked.length,of:a.pick};return _(o,{children:[e.story&&_(`p`,{class:`ring-story`,children:e.story}),e.features&&_(`p`,{class:`faint`,children:x(`ring-features`,{features:e.features})}),e.armies.map(e=>e!==a&&_(R,{army:e,enemy:!0},e.side)),_(L,{army:a,picked:t.picked,onPick:e=>n({kind:`pick`,unit:e})}),_(s,{title:x(`ring-opening`),children:[_(`p`,{class:`faint`,children:_(d,{text:x(`ring-opening-about`,e.numbers)})}),_(`div`,{class:`row ring-advantages`,children:[t.advantages.length===0&&x(`ring-no-advantages`),t.advantages.map(({name:e,bearers:t,certain:n})=>_(h,{tone:n?`good`:`plain`,children:x(n?`ring-advantage`:`ring-advantage-maybe`,{name:e,bearers:t.map(M).join(`, `)})},e))]}),_(Z,{board:e,edit:n,check:t.check})]}),i(_(`div`,{class:`ring-tally`,children:[_(`b`,{role:`status`,class:c.picked>c.of?`over`:void 0,children:x(`ring-picked`,c)}),_(r,{label:x(`ring-check`),odds:Y(t.check).success,tone:`good`})]}))]})}function ee({board:e,plan:t,edit:n,dock:r}){return _(o,{children:[_(s,{title:x(`ring-closing`),children:[_(`p`,{class:`faint`,children:_(d,{text:x(`ring-closing-about`)})}),_(Z,{board:e,edit:n,check:t.check}),_(`div`,{class:`grid`,children:[_(i,{title:x(`ring-degrees-own`),bars:X(Y(t.check))}),_(i,{title:x(`ring-degrees-enemy`),bars:X(t.enemy)})]})]}),_(G,{board:e}),r(null)]})}function Y(e){return e.hope&&e.spending||e.saving}function X(e){return e.degrees.filter(({odds:e})=>e.share>=.005)}function Z({board:e,edit:t,check:n}){let r=P(e),i=e.hosts.find(e=>e.side===r)?.hope??0,a=(e,i)=>_(`button`,{type:`button`,class:`ring-option`,"aria-pressed":n.hope===e,onClick:()=>t({kind:`leader`,hope:e}),children:[_(`b`,{children:x(e?`ring-spend`:`ring-save`,{side:r})}),_(`strong`,{children:i.success.percent}),_(`small`,{children:x(`ring-mean-degree`,{degree:i.mean_degree})})]});return _(o,{children:[_(`div`,{class:`ring-options`,children:[a(!1,n.saving),n.spending&&a(!0,n.spending)]}),_(`p`,{class:`faint`,children:_(d,{text:Y(n).working})}),n.hope&&i===1&&e.phase===`muster`&&_(g,{tone:`bad`,children:_(d,{text:x(`ring-last-hope`)})})]})}function te(e){let{board:t,plan:n,edit:r,dock:i,focus:a,setFocus:s}=e,c=P(t),l=e=>n.orders.find(({unit:t})=>t===e),u=e=>{let t=l(e)?.deed;return t&&_(o,{children:[_(D,{name:t.verb}),` `,t.target,` `,_(`b`,{children:t.success?.percent??x(`ring-verb-${t.verb}`)})]})},d=({id:e})=>(l(e)&&s(e),!!l(e)),f=l(a),p=t.hosts.find(e=>e.side===c)?.opening??0;return _(o,{children:[t.phase===`volley`&&_(g,{tone:p?`good`:`plain`,children:x(`ring-opened`,{degree:p})}),_(`p`,{class:`faint`,children:x(`ring-orders-how`)}),_(G,{board:t,selected:a,aims:n.orders.flatMap(({unit:e,deed:t})=>t.target?[{from:e,to:t.target}]:[]),note:u,onPress:d}),_(`div`,{class:`ring-orders`,children:n.orders.map(({unit:e,deed:n,hope:r,pool:i})=>{let a=j(t,e);return _(`button`,{type:`button`,class:`ring-deed`,onClick:()=>s(e),children:[a&&_(k,{unit:a}),_(Q,{deed:n}),(r||i>0)&&_(`span`,{class:`ring-spent`,children:[r&&`✦ ${x(`ring-hope`,{side:c})}`,` `,i>0&&`+${x(`ring-d`,{dice:i})}`]})]},e)})}),_(`div`,{class:`row`,children:_(S,{onClick:()=>r({kind:`reset`}),children:x(`ring-best-targets`)})}),i(_(B,{side:c,hope:n.hope_left,pool:n.pool_left,children:_(`span`,{class:`faint`,children:x(`ring-left`)})})),f&&_(ne,{...e,order:f})]})}function Q({deed:{text:e,success:t,harm:n}}){let r=n&&{damage:n.mean_damage,wound:n.wound.percent,out:n.out.percent};return _(o,{children:[_(`span`,{class:`ring-deed-text`,children:e}),t&&_(`strong`,{title:t.fraction,children:t.percent}),r&&_(`small`,{children:x(n.out.share>0?`ring-harm-out`:`ring-harm`,r)}),t&&_(`span`,{class:`ring-chance`,style:{width:`${t.share*100}%`}})]})}function ne({board:e,plan:t,edit:n,setFocus:i,order:a}){let{unit:s,deed:c}=a,[l,f]=[P(e),j(e,s)],p=t.focus?.unit===s?t.focus:null,m=p?.ranged?[`heavy`,`pierce`]:[`heavy`,`pierce`,`fend`],v=e=>n({kind:`pool`,unit:s,by:e});return _(u,{title:N(e,s),onClose:()=>i(null),children:[_(`div`,{class:`ring-choices`,children:p?.choices.map((t,r)=>_(`button`,{type:`button`,class:`ring-deed`,"data-verb":t.verb,"aria-pressed":r===p.chosen,onClick:()=>n({kind:`act`,unit:s,choice:r}),children:[_(D,{name:t.verb}),_(Q,{deed:t}),!t.harm&&_(`small`,{children:x(`ring-about-${t.verb}`,e.numbers)})]},r))}),c.working&&_(o,{children:[c.success&&_(r,{label:x(`ring-success`),odds:c.success,tone:`good`}),_(`p`,{class:`faint`,children:_(d,{text:c.working})}),_(`div`,{class:`row ring-aid`,children:[(a.hope||t.hope_left>0)&&_(h,{pressed:a.hope,onClick:()=>n({kind:`hope`,unit:s}),children:[_(`span`,{"aria-hidden":`true`,children:`✦`}),` `,x(`ring-spend`,{side:l})]}),a.pool+t.pool_left>0&&_(`span`,{class:`row`,children:[_(S,{icon:`minus`,label:x(`ring-pool-less`),disabled:a.pool===0,onClick:()=>v(-1)}),_(`output`,{children:x(`ring-from-pool`,{dice:a.pool})}),_(S,{icon:`plus`,label:x(`ring-pool-more`),disabled:!t.pool_left,onClick:()=>v(1)})]})]}),_(B,{side:l,hope:t.hope_left,pool:t.pool_left,children:_(`span`,{class:`faint`,children:x(`ring-left`)})}),a.hope&&t.hope_left===0&&_(g,{tone:`bad`,children:_(d,{text:x(`ring-last-hope`)})})]}),c.harm&&_(`fieldset`,{class:`ring-icons`,children:[_(`legend`,{children:x(`ring-icons`)}),_(`div`,{class:`ring-options`,children:m.map(t=>_(`button`,{type:`button`,class:`ring-option`,"aria-pressed":a.icons===t,onClick:()=>n({kind:`icons`,unit:s,icons:t}),children:[_(`b`,{children:x(`ring-icons-${t}`)}),_(`small`,{children:x(`ring-icons-about-${t}`,e.numbers)})]},t))})]}),f&&_(`details`,{children:[_(`summary`,{children:x(`ring-card`)}),_(I,{unit:f})]}),_(S,{kind:`primary`,onClick:()=>i(null),children:x(`ring-done`)})]})}function re({board:e,plan:t,edit:n,dock:r}){let i=t.placings.map(({unit:e})=>e).sort((e,t)=>e-t),[a,s]=p(i[0]),[c,u]=p(!1),d=e=>t.placings.find(({unit:t})=>t===e),f=d(a)??t.placings[0],g=m(null);if(l(()=>{g.current!==null&&document.activeElement===document.body&&document.querySelector(`[data-unit="${g.current}"]`)?.focus()},[t]),l(()=>{document.activeElement?.matches(`textarea`)||document.querySelector(`[data-unit="${f?.unit}"]`)?.scrollIntoView({block:`nearest`})},[f?.unit,f?.stance]),!f)return r(null);let{unit:v}=f,y=(e,t)=>{d(e)&&(g.current=document.activeElement?.matches(`[data-unit]`)?e:null,s(e),n({kind:`stance`,unit:e,stance:t}))},b=({id:t,side:r})=>{if(r===e.you)s(t);else if(f.melee)n({kind:`prefer`,unit:v,enemy:t});else return!1;return!0},C=e=>s(i[(i.indexOf(v)+e+i.length)%i.length]),w=e=>{let[t,n]=[d(e),f.prefers.indexOf(e)+1];return t&&!t.armed?x(`ring-unarmed`):t?.prefers.length?x(`ring-seeks`,{foes:t.prefers.map(M).join(`, `)}):n>0&&x(`ring-rank`,{rank:n})},T=e.troops.map(e=>{let t=d(e.id);return t?{...e,stance:t.stance,engaged:t.engaged}:{...e,engaged:e.engaged.filter(t=>d(t)?.engaged.includes(e.id))}}),E=e.troops.some(({stance:e})=>e);return _(o,{children:[_(`p`,{class:`faint`,children:[x(`ring-stances-how`),` `,E&&x(`ring-stances-stale`)]}),_(G,{board:{...e,troops:T},selected:v,targets:f.prefers,aims:f.prefers.map(e=>({from:v,to:e})),note:w,onPress:b,onMove:y}),_(ie,{board:e,rearward:t.rearward}),_(`div`,{class:`row`,children:[_(`span`,{class:`faint`,children:x(`ring-queue`)}),t.placings.filter(({melee:e})=>e).map(({unit:e})=>_(h,{onClick:()=>n({kind:`first`,unit:e}),children:M(e)},e))]}),_(`div`,{class:`row`,children:_(S,{onClick:()=>n({kind:`reset`}),children:x(E?`ring-same`:`ring-all-open`)})}),r(_(o,{children:[_(`div`,{class:`ring-current`,children:[_(S,{kind:`quiet`,icon:`left`,label:x(`ring-unit-before`),onClick:()=>C(-1)}),_(S,{kind:`quiet`,onClick:()=>u(!0),children:_(`b`,{"aria-live":`polite`,children:N(e,v)})}),_(S,{kind:`quiet`,icon:`right`,label:x(`ring-unit-after`),onClick:()=>C(1)})]}),_(`div`,{class:`ring-stances`,children:A.map(e=>_(`button`,{type:`button`,class:`ring-option`,"aria-pressed":f.stance===e,onClick:()=>y(v,e),children:[_(`span`,{children:[_(D,{name:e}),e===`rearward`&&` ${t.rearward.taken}/${t.rearward.room}`]}),x(`ring-stance-short-${e}`)]},e))}),_(`p`,{class:`ring-hint`,children:x(`ring-stance-about-${f.stance}`,e.numbers)})]})),c&&_(z,{board:e,id:v,onClose:()=>u(!1)})]})}function ie({board:e,rearward:t}){let{outnumbered:n,...r}=t,i=(t,n)=>_(`li`,{class:n?`met`:`broken`,children:[_(`span`,{role:`img`,"aria-label":x(n?`ring-limit-met`:`ring-limit-broken`),children:n?`✓`:`✕`}),x(t,{...e.numbers,...r})]});return _(`div`,{class:`ring-limits`,children:[_(`b`,{children:_(d,{text:x(`ring-rearward`,r)})}),_(`ul`,{children:[i(`ring-limit-odds`,!n),i(`ring-limit-screen`,r.in_melee>=r.screen)]})]})}function $({board:e}){return e.phase===`muster`?_(`div`,{class:`stack`,children:e.armies.map(e=>_(R,{army:e,open:!0},e.side))}):_(G,{board:e})}var ae=70;function oe({roll:e}){let t=e=>({animationDelay:`${e*ae}ms`});return _(`div`,{class:`ring-roll ring-${e.side}`,children:[_(`div`,{class:`ring-dice`,children:[e.feats.map(({face:e,kept:n},r)=>{let i=e===`eye`||e===`rune`,a=x(`ring-feat-die`,{face:i?x(`ring-${e}`):e});return _(`span`,{class:`ring-feat ${e}${n?``:` void`}`,style:t(r),role:`img`,title:a,"aria-label":n?a:x(`ring-die-void`,{name:a}),children:i?_(D,{name:e}):e},`feat ${r}`)}),e.dice.map(({face:n,icon:r,counts:i},a)=>{let o=x(r?`ring-icon-die`:`ring-success-die`,{face:n});return _(`span`,{class:`ring-die${r?` sign`:``}${i?``:` void`}`,style:t(a+e.feats.length),role:`img`,"aria-label":i?o:x(`ring-die-void`,{name:o}),children:n},a)})]}),_(`p`,{class:e.passed?`ring-result passed`:`ring-result`,children:[_(`b`,{children:e.result}),` `,_(`small`,{children:e.sum})]})]})}var se=2400;function ce({before:e,beats:t},n){let r=t.slice(0,n+1).flatMap(e=>e.changes),i=new Map([...e.troops,...r].map(e=>[e.id,e]));return{...e,troops:[...i.values()],hosts:t[n]?.hosts??e.hosts}}var le={words:{en:`ring-calculator-check = The odds of a check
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
`},Planner:function({board:n,battle:r,deciding:i,draft:a,submit:o,advise:s,busy:c,sandbox:l}){let[u,f]=p(null),{value:h,pending:b,problems:C}=t(i?{focus:u}:null),w=e(({text:e})=>e),T=m(null);if(y(()=>{document.activeElement===document.body&&T.current?.focus({preventScroll:!0})},[!h]),!h)return i&&b?_(v,{problems:C}):_($,{board:n});let E=e=>w({edit:e}),D=r.you?.sealed===a,O=async()=>{let e=await E({kind:`keep`});e&&await o(e.text)},{sketch:k,faults:A}=h,j=k.kind===`muster`&&!h.garbled?void 0:A[0],M={board:n,edit:E,dock:e=>_(`div`,{class:`ring-dock`,children:[e,j&&_(g,{tone:`bad`,children:[_(d,{text:j.message}),h.garbled&&`. ${x(`ring-garbled`)}`]}),_(`div`,{class:`ring-seal`,children:[s&&_(S,{onClick:s,children:x(`ring-advise`)}),D?_(`span`,{class:`stamp`,children:x(`ring-sealed`)}):_(S,{kind:`primary`,disabled:c||A.length>0,onClick:O,children:x(l?`sandbox-done`:`ring-seal-${n.phase}`)})]})]})};return _(`div`,{class:`ring-planner stack`,"data-phase":n.phase,"aria-busy":b,children:[_(`h2`,{ref:T,tabIndex:-1,children:n.task}),k.kind===`muster`&&_(J,{...M,plan:k.plan}),k.kind===`stances`&&_(re,{...M,plan:k.plan}),k.kind===`orders`&&_(te,{...M,plan:k.plan,focus:u,setFocus:f}),k.kind===`closing`&&_(ee,{...M,plan:k.plan})]})},Player:function({scenes:e,entry:t,setEntry:n}){let{beats:r}=e,[i,a]=p(0),[o,s]=p(()=>!b()),c=m(null),[u,f]=[r[i],r.length-1],h=o&&i<f,g=e=>{a(e),n(r[e]?.entry??null)},v=e=>{s(!1),g(e)},C=()=>{i===f&&g(0),s(!h)};if(y(()=>{let e=h?setTimeout(()=>g(i+1),se):void 0;return()=>clearTimeout(e)},[h,i]),l(()=>{let e=r.findIndex(e=>e.entry===t);t===null||e<0||e===i||(v(e),(c.current?.getBoundingClientRect().top??0)<0&&c.current?.scrollIntoView())},[t]),!u)return _($,{board:e.before});let{actor:w,targets:T,roll:E}=u,D=T[0]??w;return _(`div`,{class:`ring-player`,ref:c,children:[_(`div`,{class:`ring-tray`,children:[_(`div`,{class:`ring-transport`,children:[_(S,{icon:`left`,label:x(`ring-step-back`),disabled:i===0,onClick:()=>v(i-1)}),_(S,{icon:h?`pause`:`play`,label:x(h?`ring-pause`:`ring-play`),onClick:C}),_(S,{icon:`right`,label:x(`ring-step-on`),disabled:i===f,onClick:()=>v(i+1)}),_(`input`,{type:`range`,min:0,max:f,value:i,"aria-label":x(`ring-step`),"aria-valuetext":`${i+1}/${r.length}`,onInput:e=>v(Number(e.currentTarget.value))}),_(`small`,{children:[i+1,`/`,r.length]})]}),_(`div`,{class:`ring-beat`,tabIndex:0,"aria-live":h?`off`:`polite`,children:[_(`h3`,{children:u.heading}),E&&_(oe,{roll:E},i),u.verdict&&_(`p`,{class:`ring-verdict`,children:_(d,{text:u.verdict})}),u.lines.map((e,t)=>_(`p`,{children:_(d,{text:e})},t))]})]}),_(G,{board:ce(e,i),selected:w,targets:E?.passed===!1?[]:T,aims:w?T.map(e=>({from:w,to:e})):[],note:e=>e===D&&E&&_(`span`,{class:`ring-flash`,children:E.result})})]})},calculators:[{id:`check`,Component:function(){let[e,t]=a(C),{value:o,problems:l}=n(`ring`,`check`,e);return _(`div`,{class:`grid`,children:[_(s,{children:[_(`div`,{class:`row pickers`,children:[_(c,{label:x(`ring-dice`),min:0,max:20,value:e.dice,onChange:e=>t({dice:e})}),_(c,{label:x(`ring-tn`),min:0,max:99,value:e.tn,onChange:e=>t({tn:e})})]}),_(`div`,{children:w.map(n=>_(f,{label:x(`ring-${n}`),value:e[n],onChange:e=>t({[n]:e})},n))})]}),_(s,{children:[_(v,{problems:l}),o&&_(r,{label:x(`ring-success`),odds:o.success,tone:`good`}),o&&_(i,{title:x(`ring-success-icons`),bars:o.icons})]})]})}}]};export{le as default};
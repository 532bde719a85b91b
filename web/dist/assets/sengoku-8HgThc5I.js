import{A as e,D as t,F as n,I as r,M as i,N as a,O as o,P as s,T as c,_ as l,b as u,c as d,d as f,f as p,g as m,i as h,k as g,l as _,m as v,p as y,r as b}from"./index-Cv0bxbNF.js";import{a as x,i as S,n as C,r as w}from"./kit-DXz8l_Vw.js";function T({columns:e,rows:t,cell:n,margin:r}){return{x:e*n+2*r,y:t*n+2*r}}function E({cell:e,margin:t},n){return{x:t+e*(n.charCodeAt(0)-64.5),y:t+e*(Number(n.slice(1))-.5)}}function D(e,t,n){let r=n/(Math.hypot(t.x-e.x,t.y-e.y)||1);return{x:e.x+(t.x-e.x)*r,y:e.y+(t.y-e.y)*r}}function O({x:e,y:t}){return`translate(${e} ${t})`}var k=33;function A({unit:e}){return u(`g`,{dangerouslySetInnerHTML:{__html:e.counter}})}function j({unit:e}){return u(`svg`,{class:`sengoku-token`,viewBox:`-40 -40 80 80`,"aria-hidden":`true`,children:u(A,{unit:e})})}function M({unit:e,point:t,look:n=``}){return u(`g`,{class:`sengoku-counter ${n}`,style:{transform:`translate(${t.x}px, ${t.y}px)`},children:u(A,{unit:e})})}function N({terrain:e,cell:t,look:n}){let[{x:r,y:i},a]=[E(e,t),e.cell-6];return u(`rect`,{class:`sengoku-tile ${n}`,x:r-a/2,y:i-a/2,width:a,height:a,rx:9})}function P({terrain:e,to:{cell:t,cost:n,gallop:i,through:a}}){let o=a?`through`:i?`gallop`:`walk`;return u(r,{children:[u(N,{terrain:e,cell:t,look:o}),u(`text`,{class:`sengoku-cost ${o}`,transform:O(E(e,t)),y:9,children:[i&&`»`,n]})]})}function F({points:e,look:t,ends:n=[k,k]}){let[r,i,a,o]=[e[0],e[1],e.at(-2),e.at(-1)];if(!r||!i||!a||!o)return null;let s=D(o,a,n[1]??0),c=`M${[D(r,i,n[0]??0),...e.slice(1,-1),D(s,a,12)].map(({x:e,y:t})=>`${e} ${t}`).join(`L`)}`,l=Math.atan2(o.y-a.y,o.x-a.x)*180/Math.PI;return u(`g`,{class:`sengoku-arrow ${t}`,children:[u(`path`,{class:`halo`,d:c}),u(`path`,{class:`line`,d:c}),u(`path`,{class:`head`,d:`M0 0L-21-13-16 0-21 13Z`,transform:`${O(s)} rotate(${l})`})]})}function ee({terrain:e,course:t,look:n=``}){let i=t=>t.map(t=>E(e,t));return u(r,{children:[u(F,{points:i(t.now),look:n,ends:[0,27]}),u(F,{points:i([...t.now.slice(-1),...t.later]),look:`later ${n}`,ends:[k,0]})]})}function te({terrain:e,course:t}){let n=t.later.at(-1)??t.now.at(-1);if(!n||!t.strikes)return null;let r=[E(e,n),E(e,t.strikes)];return u(F,{points:r,look:t.shoots?`shot`:`attack`,ends:[24,17]})}function I(e){if(e.kind===`shot`)return`−${e.mean}`;let{share:t,percent:n}=e.win;return t<.01||t>.99?n:`${Math.round(t*100)}%`}function L(e){return e?.kind===`melee`?e.win.share>=.6?`good`:e.win.share<.4?`bad`:`plain`:`plain`}function R({point:e,text:t,look:n}){let r=16+14*t.length;return u(`g`,{class:`sengoku-tag ${n}`,transform:O(e),children:[u(`rect`,{x:-r/2,y:-15,width:r,height:30,rx:15}),u(`text`,{y:7.5,children:t})]})}function z(e){return o(`sengoku-label`,{id:e})}function B(e){return`${z(e.id)} ${e.name}`}function V({board:e,unit:t,onClose:n}){let r=e.squares.find(({name:e})=>e===t.cell)?.ground,i=t.cell?`${t.cell}, ${r}`:o(`sengoku-place-${e.turn?t.place:`off`}`);return u(`div`,{class:`sengoku-head`,children:[u(j,{unit:t}),u(`div`,{children:[u(`h2`,{children:B(t)}),u(`p`,{class:`faint`,children:[t.kind,i].filter(Boolean).join(` · `)})]}),u(p,{kind:`quiet`,icon:`close`,label:o(`sengoku-done`),onClick:n})]})}function H({board:e,planning:t,unit:n}){let r=((n.side===e.side?t.outline?.officers.map(({person:e})=>e):void 0)??e.camps[n.side]?.characters??[]).filter(e=>e.unit===n.id),i={figures:n.figures,skill:n.skill,equipment:n.equipment,morale:n.morale,discipline:n.discipline,move:n.gallop?`${n.walk} » ${n.gallop}`:n.walk,fatigue:n.fatigue,ammunition:n.ammunition,stragglers:n.stragglers||null};return u(`div`,{class:`stack tight`,children:[u(`dl`,{class:`sengoku-values`,children:Object.entries(i).map(([e,t])=>t!==null&&u(`div`,{children:[u(`dt`,{children:o(`sengoku-${e}`)}),u(`dd`,{children:t})]},e))}),u(`div`,{class:`row sengoku-traits`,children:[u(v,{children:n.vigour}),n.states.map(e=>u(v,{tone:e===`unformed`||e===`broken`?`bad`:`plain`,children:o(`sengoku-state-${e}`)},e)),r.map(({name:e,rear:t})=>u(v,{children:[`★ `,t?o(`sengoku-in-rear`,{name:e}):e]},e)),n.specials.map(({label:e,rule:t})=>u(`span`,{class:`sengoku-special`,children:u(d,{text:`${e} §${t}`})},e))]})]})}function U({forecast:e,unfolded:t}){return u(`div`,{class:`stack tight sengoku-forecast`,children:[e.kind===`melee`?u(r,{children:[u(x,{label:o(`sengoku-win`),odds:e.win,tone:L(e)}),u(x,{label:o(`sengoku-rout`),odds:e.rout}),e.shooters.length>0&&u(`p`,{class:`sengoku-bad`,children:u(d,{text:o(`sengoku-shot-first`,{units:c(e.shooters.map(z))})})})]}):u(S,{title:o(`sengoku-shot-losses`,{unit:z(e.target),mean:e.mean}),bars:e.losses}),u(`details`,{open:t,children:[u(`summary`,{children:o(`sengoku-modifiers`)}),u(`div`,{class:`sengoku-sides`,children:e.kind===`melee`?e.fighters.map((e,t)=>u(ne,{fighter:e,attacks:t===0},t)):u(r,{children:[u(W,{name:`efficiency`,terms:e.efficiency}),u(W,{name:`shot-modifiers`,terms:e.modifiers})]})}),u(`p`,{class:`faint`,children:o(`sengoku-if-it-stays`)})]})]})}function ne({fighter:e,attacks:t}){let{unit:n,advantages:r,hindrances:i,dice:a,keep:s,blow:c,result:l,loses:d}=e;return u(`div`,{class:`stack tight`,children:[u(`h3`,{children:o(t?`sengoku-attacker`:`sengoku-defender`,{unit:z(n)})}),u(`p`,{children:o(`sengoku-loses`,{mean:d})}),u(W,{name:`advantages`,terms:r}),u(W,{name:`hindrances`,terms:i}),u(`div`,{children:[u(`p`,{class:`faint`,children:o(`sengoku-deals`,{dice:a,keep:s??`all`})}),u(W,{terms:c})]}),u(W,{name:`result`,terms:l})]})}function W({name:e,terms:t}){return t.length===0?null:u(`div`,{children:[e&&u(`p`,{class:`faint`,children:o(`sengoku-${e}`)}),u(`ul`,{class:`sengoku-terms`,children:t.map(({label:e,value:t,rule:n})=>u(`li`,{children:[u(`b`,{children:t}),u(`span`,{children:u(d,{text:`${e} §${n}`})})]},e))})]})}function re({board:e,planning:t,unit:n,cell:r}){let{approaches:i,approach:a,chosen:s,choose:c,confirm:l}=t,d=t.units.find(e=>e.cell===r),f=a?.prospect.forecast;return u(`section`,{class:`card stack sengoku-unit`,"aria-label":o(`sengoku-approaches`),children:[u(`div`,{class:`sengoku-head`,children:[u(`h2`,{children:[z(n.id),` → `,d?B(d):r]}),a&&u(p,{kind:`primary`,onClick:l,children:o(`sengoku-confirm-${a.kind}`)}),u(p,{kind:`quiet`,icon:`close`,label:o(`sengoku-back`),onClick:()=>c({...s,cell:void 0})})]}),i?.length===0&&u(`p`,{role:`status`,children:o(`sengoku-no-way`)}),i&&a&&u(`div`,{class:`sengoku-approaches`,children:u(b,{label:o(a.turns?`sengoku-too-far`:`sengoku-approaches`),value:i.indexOf(a),options:i.map((e,t)=>({value:t,label:u(ie,{approach:e})})),onChange:e=>c({...s,approach:e})})}),f&&u(U,{forecast:f,unfolded:!0}),a?.kind===`join`&&u(G,{name:`join`}),a?.kind===`massed`&&u(G,{name:`massed`}),a?.through&&u(G,{name:`through`}),a?.turns&&u(G,{name:`march`}),d&&u(`details`,{open:!f,children:[u(`summary`,{children:B(d)}),u(H,{board:e,planning:t,unit:d})]})]})}function G({name:e}){return u(`p`,{class:`faint`,children:u(d,{text:o(`sengoku-about-${e}`)})})}function ie({approach:{kind:e,from:t,gallop:n,through:i,turns:a,prospect:s}}){let{forecast:c}=s,l=e===`attack`&&c?.kind===`melee`?`arc-${c.arc}`:`way-${e}`,d=[t&&e!==`move`&&e!==`march`&&o(`sengoku-from`,{cell:t}),n&&o(`sengoku-galloping`),i&&o(`sengoku-passing`),a&&o(`sengoku-turns`,{turns:a})];return u(r,{children:[u(`span`,{class:`unbroken`,children:[c&&u(`b`,{class:`sengoku-${L(c)}`,children:I(c)}),` `,o(`sengoku-${l}`)]}),u(`small`,{children:d.filter(Boolean).join(`, `)})]})}var ae=12;function K(e){return u(y,{title:o(`sengoku-command`),children:[u(J,{...e}),u(`p`,{class:`faint`,children:u(d,{text:o(`sengoku-command-about`)})})]})}function q(e){let{rolls:t,gambles:n,sum:r,orders:i}=e.command;return u(`section`,{class:`card stack tight sengoku-rolls`,"aria-label":o(`sengoku-command`),children:[t.map(({who:e,faces:t,total:n,target:r,passed:i})=>u(`p`,{class:`sengoku-rolled`,children:[t.map((e,t)=>u(`b`,{class:`sengoku-die`,children:e},t)),u(`span`,{children:[o(`sengoku-rolled`,{who:e,total:n,target:r}),` `,u(`b`,{class:i?`sengoku-good`:`sengoku-bad`,children:o(i?`sengoku-passed`:`sengoku-failed`)})]})]},e)),u(`details`,{children:[u(`summary`,{children:o(`sengoku-order-sum`,{orders:i})}),u(W,{terms:r})]}),n.length>0&&u(`details`,{open:t.every(({passed:e})=>!e),children:[u(`summary`,{children:o(`sengoku-consult`)}),u(`div`,{class:`stack tight`,children:[u(`p`,{class:`faint`,children:u(d,{text:o(`sengoku-consult-about`)})}),u(J,{...e})]})]})]})}function J({command:{gambles:e,must_roll:t},submit:n,busy:r}){let i=!t||e.some(({who:t})=>t!==e[0]?.who);return u(`div`,{class:`sengoku-gambles`,children:e.map(({who:e,difficulty:t,text:a,target:s,bonus:c,orders:d,mean:f})=>u(`button`,{type:`button`,class:`sengoku-gamble`,"aria-disabled":r,onClick:()=>r||n(a),children:[u(`b`,{children:[u(l,{name:`die`}),` `,o(`sengoku-${t}`)]}),i&&u(`span`,{children:e}),d.toReversed().map(({label:e,odds:t})=>u(`span`,{class:`sengoku-outcome`,style:{"--share":`${t.share*100}%`},title:t.fraction,children:[u(`span`,{children:o(`sengoku-orders`,{orders:Number(e)})}),` `,u(`b`,{children:t.percent})]},e)),u(`small`,{children:[[o(`sengoku-needs`,{target:s}),...c.map(({value:e,label:t})=>`${e} ${t}`)].join(`, `),`.`,` `,o(`sengoku-mean`,{mean:f})]})]},a))})}function oe({spent:e,orders:t}){return u(r,{children:[u(`span`,{children:o(`sengoku-left`,{left:Math.max(t-e,0),orders:t})}),u(`span`,{class:`sengoku-pips`,"aria-hidden":`true`,children:t<=ae&&Array.from({length:t},(n,r)=>u(`i`,{class:r<t-e?``:`spent`},r))})]})}function se({board:e,deciding:t,setDraft:n,submit:i,onClose:a}){let{concede:s,needs_consent:c,retreat:l}=e.declarations,m=e=>{a(),i(e)};return u(f,{title:o(`sengoku-give-up-title`),onClose:a,children:[u(`p`,{children:u(d,{text:o(c?`sengoku-concede-consent`:`sengoku-concede-about`)})}),u(p,{onClick:()=>m(s),children:o(c?`sengoku-offer`:`sengoku-concede`)}),l&&t&&u(r,{children:[u(`p`,{children:o(`sengoku-retreat-about`)}),u(p,{onClick:()=>{n(l),m(l)},children:o(`sengoku-retreat`)})]}),u(p,{kind:`primary`,onClick:a,children:o(`sengoku-fight-on`)})]})}var Y=g(`sengoku-hints`,!0);function ce({turn:e,turns:t,side:n,command:r},i,a){let{phase:o,unit:s,focus:c,approach:l,outline:u}=i;if(o===`watch`)return null;if(a)return`sealed`;if(s&&s.side!==n)return`enemy`;if(o===`deploy`)return s?s.gallop?`horse`:s.ammunition?`bows`:`spears`:`deploy`;if(o===`roll`)return e===1?`roll`:e===t?`last`:`roll-again`;if(l)return l.prospect.forecast?.kind??null;let d=u?.lines??[];if(s){let e=d.find(({units:e})=>e.includes(s.id));return e?.prospect.forecast?.kind===`melee`?e.units.length>1?`lead`:`join`:e?`facing`:c?.targets.length?`target`:s.gallop?`gallop`:`reach`}return d.length===0?e===1?`choose`:e===t?`last`:e===2?`idle`:`fatigue`:u&&u.spent>=(r?.orders??0)?`seal`:d.length>1?`stack`:`zone`}function le({board:e,planning:t,sealed:n}){let r=e.teaching&&Y.value&&ce(e,t,n);return r?u(`div`,{class:`sengoku-hint`,children:[u(`p`,{role:`status`,children:u(d,{text:o(`sengoku-hint-${r}`)})}),u(p,{kind:`quiet`,icon:`close`,label:o(`sengoku-hints-off`),onClick:()=>Y.set(!1)})]}):null}function ue({board:e}){return!e.teaching||e.side===null||Y.value?null:u(p,{kind:`quiet`,onClick:()=>Y.set(!0),children:o(`sengoku-hints-on`)})}var de=9;function et({terrain:t,squares:n,describe:r,grip:a,onTap:c,onGrab:l,onDrag:d,onDrop:f,onPoint:p,children:m}){let{columns:h,rows:g,cell:_,margin:v}=t,y=T(t),b=e(()=>`data:image/svg+xml,${encodeURIComponent(t.svg)}`,[t.svg]),x=i(null),S=i(null),C=i(!1),[w,E]=s(0),D=({clientX:e,clientY:t})=>{let r=x.current?.getBoundingClientRect()??new DOMRect,[i,a]=[(e-r.left)/r.width*h,(t-r.top)/r.height*g],o=i>=0&&i<h&&a>=0?n[Math.floor(a)*h+Math.floor(i)]:void 0;return{point:{x:v+i*_,y:v+a*_},name:o?.name??null}},O=(e,t)=>{C.current=!1,a(t)!==`any`&&a(t)!==e.pointerType||e.button!==0||(S.current={cell:t,x:e.clientX,y:e.clientY,dragging:!1},e.currentTarget.setPointerCapture(e.pointerId))},k=e=>{let t=S.current;t&&!t.dragging&&Math.hypot(e.clientX-t.x,e.clientY-t.y)>de&&(t.dragging=!0,l(t.cell)),t?.dragging&&d(D(e).point),(t?.dragging||e.pointerType===`mouse`)&&p(D(e).name)},A=e=>{let{name:t}=D(e);C.current=S.current?.dragging??!1,S.current=null,C.current&&(d(null),p(null),t&&e.type===`pointerup`&&f(t))};return u(`div`,{class:`sengoku-field`,style:{"--ratio":y.x/y.y,"--columns":h},children:u(`div`,{children:[u(`img`,{src:b,alt:``,draggable:!1}),u(`svg`,{viewBox:`0 0 ${y.x} ${y.y}`,"aria-hidden":`true`,children:m}),u(`fieldset`,{ref:x,"aria-label":o(`sengoku-field`),style:{inset:`${100*v/y.y}% ${100*v/y.x}%`},onKeyDown:e=>{let[t,n]=[w%h,Math.floor(w/h)],r={ArrowLeft:w-Number(t>0),ArrowRight:w+Number(t<h-1),ArrowUp:w-h*Number(n>0),ArrowDown:w+h*Number(n<g-1),Home:w-t,End:w-t+h-1}[e.key];C.current=!1,r!==void 0&&(e.preventDefault(),x.current?.querySelectorAll(`button`)[r]?.focus())},onPointerMove:k,onPointerUp:A,onPointerCancel:A,onPointerLeave:()=>p(null),children:n.map((e,t)=>u(`button`,{type:`button`,"data-cell":e.name,"data-grip":a(e.name),tabIndex:t===w?0:-1,"aria-label":r(e),onPointerDown:t=>O(t,e.name),onClick:()=>C.current||c(e.name),onFocus:({currentTarget:n})=>{E(t),n.matches(`:focus-visible`)&&p(e.name)},onBlur:()=>p(null)},e.name))})]})})}function tt({board:e,planning:t}){let{phase:n,outline:r,focus:i,units:a,chosen:c,approach:l,unit:d}=t,f=r?.terrain??e.terrain,[p,m]=s(null),[h,g]=s(null),_=(e,t=0,n=0)=>{let{x:r,y:i}=E(f,e);return{x:r+t,y:i+n}},v=t=>t?.side===e.side,y=e=>a.find(t=>t.cell===e),b=r?.hq??null,x=n===`deploy`&&(c.hq||v(d)),S=l?[]:i?.reach??[],C=l?[]:i?.targets??[],w=n===`orders`&&r?[...r.marches,...r.lines]:[],T=l?.prospect.courses??[],D=[...w.flatMap(e=>e.prospect.courses).filter(({unit:e})=>!T.some(t=>t.unit===e)),...T],O=e.units.filter(({id:e,cell:t})=>t&&a.find(t=>t.id===e)?.cell!==t),k=S.find(({cell:e})=>e===p)?.path,A=e=>T.find(t=>t.unit===e.id)?.now.at(-1)??e.cell;return u(et,{terrain:f,squares:e.squares,describe:({name:t,ground:n})=>{let[r,i]=[y(t),S.find(({cell:e})=>e===t)],a=C.find(({cell:e})=>e===t)?.forecast;return[t,n,(t===b||e.camps.some(e=>e.hq===t))&&o(`sengoku-hq`),r&&`${B(r)} (${e.camps[r.side]?.name})`,i&&o(`sengoku-say-${i.through?`through`:i.gallop?`gallop`:`walk`}`,{cost:i.cost}),a&&o(`sengoku-say-${a.kind}`,{odds:I(a)})].filter(Boolean).join(`, `)},grip:e=>n===`deploy`?v(y(e))||e===b?`any`:null:n!==`orders`||!v(y(e))?null:y(e)?.id===d?.id?`any`:`mouse`,onTap:e=>t.touch(e,`tap`),onGrab:e=>t.touch(e,`grab`),onDrop:e=>t.touch(e,`drop`),onDrag:g,onPoint:m,children:[x&&e.squares.map(({name:e,home:t})=>t&&u(N,{terrain:f,cell:e,look:`walk`},e)),O.map(e=>e.cell&&u(M,{unit:e,point:_(e.cell),look:`ghost`},`was ${e.id}`)),S.map(e=>u(P,{terrain:f,to:e},e.cell)),C.map(({cell:e})=>u(N,{terrain:f,cell:e,look:`target`},e)),c.cell&&u(N,{terrain:f,cell:c.cell,look:`target`}),c.hq&&b&&u(N,{terrain:f,cell:b,look:`chosen`}),d&&A(d)&&u(N,{terrain:f,cell:A(d)??``,look:`chosen`}),D.map(e=>u(ee,{terrain:f,course:e,look:v(d)&&d?.id!==e.unit?`faint`:``},e.unit)),k&&u(F,{points:k.map(e=>_(e)),look:`trial`,ends:[30,20]}),u(`g`,{children:a.map(e=>{let[t,n]=[A(e),h&&e.id===d?.id],r=n?h:t&&_(t);return r&&u(M,{unit:e,point:r,look:n?`lifted`:``},e.id)})}),D.map(e=>u(te,{terrain:f,course:e},e.unit)),w.map(({text:e,units:t,queue:n,position:r,problems:i})=>a.map(a=>{let[o,s]=[t.includes(a.id)&&A(a),i.length>0],[c,l]=s?[`bad`,`!`]:[n??``,String(r??`»`)];return o&&u(R,{point:_(o,26,-27),text:l,look:c},`${e} ${a.id}`)})),C.map(({cell:e,forecast:t})=>t&&u(R,{point:_(e,0,-36),text:I(t),look:L(t)},e)),h&&c.hq&&u(R,{point:h,text:o(`sengoku-hq`),look:`near`})]})}var nt=[`anew`,`onward`,`later`],rt=[`1 / 2`,`1 / 3`,`2 / 3`,`3 / 3`,`3 / 2`,`3 / 1`,`2 / 1`,`1 / 1`];function it({planning:e,unit:n}){let{phase:i,outline:a,focus:s,chosen:c,choose:l,edit:f}=e;if(!s||!a)return null;let h=a.lines.find(({units:e})=>e.includes(n.id)),g=a.marches.find(({units:e})=>e.includes(n.id)),v=h?.prospect.courses.find(e=>e.unit===n.id),y=i===`orders`,x=s.switches.flatMap(({id:e,on:n,edit:r,note:i})=>(n?t(`sengoku-about-${e}`):!r&&i)||[]);return u(r,{children:[y&&h&&u(`div`,{class:`sengoku-order`,children:[u(`p`,{children:[u(`b`,{children:h.text}),v&&v.cost!==`0`&&u(`small`,{children:o(`sengoku-spends`,{cost:v.cost,budget:v.budget})})]}),u(p,{kind:`quiet`,onClick:()=>f({kind:`cancel`,unit:n.id}),children:o(`sengoku-cancel`)})]}),u(_,{problems:h?.problems??[]}),s.unpaid&&u(m,{children:o(`sengoku-unpaid`)}),g&&u(`p`,{children:o(`sengoku-marching`,{order:g.text})}),!s.unpaid&&!(y&&h)&&u(`p`,{class:`faint`,children:[o(y?n.cell?`sengoku-tap-cell`:`sengoku-tap-entry`:`sengoku-tap-home`),` `,y&&!a.near.includes(n.id)&&u(d,{text:o(`sengoku-is-far`)})]}),s.goes_on&&u(`div`,{class:`sengoku-sequel`,children:u(b,{label:o(`sengoku-sequel`),value:c.sequel??`anew`,options:nt.map(e=>({value:e,label:o(`sengoku-sequel-${e}`)})),onChange:e=>l({...c,sequel:e})})}),u(`div`,{class:`sengoku-controls`,children:[s.facings.length>0&&u(at,{facings:s.facings,edit:f}),u(X,{switches:s.switches,edit:f})]}),x.map(e=>u(`p`,{class:`faint sengoku-note`,children:u(d,{text:e})},e)),h?.prospect.forecast&&u(U,{forecast:h.prospect.forecast})]})}function at({facings:e,edit:t}){return u(`fieldset`,{class:`sengoku-compass`,"aria-label":o(`sengoku-facing`),children:[u(`span`,{"aria-hidden":`true`,children:o(`sengoku-facing`)}),e.map((e,n)=>u(`button`,{type:`button`,style:{gridArea:rt[n],"--turn":`${n*45}deg`},"aria-label":o(`sengoku-face-${e.id}`),"aria-pressed":e.on,"aria-disabled":!e.on&&!e.edit,onClick:()=>!e.on&&e.edit&&t(e.edit),children:u(l,{name:`up`})},e.id))]})}function X({switches:e,edit:t}){return u(`div`,{class:`row sengoku-switches`,children:e.map(({id:e,unit:n,on:r,edit:i,note:a})=>{let s=o(`sengoku-do-${e}`,{unit:z(n??0),note:a??``});return i?u(v,{pressed:r,onClick:()=>t(i),children:s},`${e} ${n}`):u(`button`,{type:`button`,class:`chip`,"aria-pressed":r,"aria-disabled":`true`,children:s},`${e} ${n}`)})})}function ot({board:e,deciding:t}){return!t||e.side===null?`watch`:e.turn===0?`deploy`:e.command?.must_roll?`roll`:`orders`}function st(e){let{board:t,draft:n,setDraft:r}=e,o=ot(e),[c,l]=s({}),u=e=>t.units.some(n=>n.id===e&&n.side===t.side),d={unit:u(c.unit)?c.unit:void 0,cell:c.cell,sequel:c.sequel},f=w(o===`deploy`||o===`orders`?d:null),p=f.value?.outline??void 0,m=t.units.map(e=>p?.units.find(({id:t})=>t===e.id)??e),h=p?.focus&&p.focus.unit===c.unit?p.focus:void 0,g=h&&h.cell===c.cell?h.approaches:void 0,_=g?.[c.approach??0]??g?.[0],[v,y]=s(0),[b,x]=s([]),S=i(n);S.current=n;let T=e=>x(t=>t.at(-1)===e?t:[...t,e]),E=C(({text:e})=>(e!==S.current&&T(S.current),e)),D=async e=>{y(e=>e+1),l(e=>({...e,cell:void 0,approach:void 0})),await E({edit:e}),y(e=>e-1)},O=()=>{r(b.at(-1)??n),x(b.slice(0,-1))},k=()=>{_&&D(_.edit)},A=(e,n,r)=>{let[i,a]=[t.squares.some(({name:t,home:n})=>n&&t===e),e===p?.hq],o=i&&(n===`drop`||n===`tap`&&r===void 0);c.hq&&i&&n!==`grab`?(l({}),a||D({kind:`hq`,cell:e})):o&&d.unit!==void 0?D({kind:`place`,unit:d.unit,cell:e}):n===`drop`||(r!==void 0&&(r!==c.unit||n===`grab`)?l({unit:r}):l({hq:a}))},j=(e,n,r)=>{let i=h?.reach.find(t=>t.cell===e&&!t.through),a=h?.switches.find(({id:e,unit:t,on:n})=>e===`swap`&&t===r&&!n)?.edit,o=t.units.find(t=>t.cell===e)?.id;n===`grab`?l(r===c.unit?{unit:r,sequel:c.sequel}:{unit:r}):n===`drop`&&u(r)?a&&D(a):!h||h.unpaid||u(r)?M(r??o):e===c.cell?k():i?D(i.edit):r===void 0&&o!==void 0?M(o):l({...c,cell:e,approach:0})},M=e=>l(e===c.unit?{}:{unit:e}),[N,P]=s([]),F=v===0&&!f.pending;return a(()=>{if(!F||!N[0])return;let[e,t]=N[0],n=m.find(t=>t.cell===e)?.id;P(e=>e.slice(1)),o===`deploy`?A(e,t,n):o===`orders`?j(e,t,n):M(n)},[N,F]),{phase:o,outline:p,problems:f.failure?.offline?[]:f.problems,settled:F&&N.length===0,units:m,unit:m.find(({id:e})=>e===c.unit),chosen:c,choose:l,focus:h,approaches:g,approach:_,confirm:k,edit:D,remember:T,undo:b.length>0?O:void 0,touch:(e,t)=>P(n=>[...n,[e,t]])}}var ct=[`compound`,`near`,`far`,null];function lt({planning:e,outline:t}){let n=e.phase===`deploy`,r=[...t.marches,...t.lines].filter(e=>!n||e.problems.length>0),i=t.lines.length>0?t.problems:[];return n&&r.length+i.length===0?null:u(y,{title:o(n?`sengoku-to-mend`:`sengoku-stack`),children:[r.length===0&&!n&&u(`p`,{class:`faint`,children:o(`sengoku-stack-empty`)}),ct.map(t=>{let i=r.filter(e=>e.queue===t);return i.length>0&&u(`div`,{class:`sengoku-queue`,"data-queue":t??`free`,children:[!n&&u(`p`,{class:`faint`,children:u(d,{text:o(`sengoku-queue-${t??`free`}`)})}),u(`ul`,{children:i.map((n,r)=>u(ut,{planning:e,line:n,ends:i.length>1&&t?[r===0,r===i.length-1]:void 0},i.findIndex(({text:e})=>e===n.text)===r?n.text:r))})]},t)}),u(_,{problems:i})]})}function ut({planning:e,line:t,ends:n}){let{text:i,units:a,queue:s,position:c,prospect:l,problems:d}=t,{forecast:f}=l,{edit:m,choose:h,chosen:g}=e,v=u(r,{children:[s&&u(`i`,{class:`sengoku-position ${d[0]?`bad`:s}`,children:d[0]?`!`:c??`»`}),u(`span`,{children:[i,` `,f&&u(`b`,{class:`sengoku-${L(f)}`,children:I(f)})]})]}),y=e=>u(p,{kind:`quiet`,icon:e?`down`:`up`,label:o(e?`sengoku-later`:`sengoku-sooner`,{order:i}),disabled:n?.[Number(e)],onClick:()=>m({kind:`shift`,text:i,later:e})});return u(`li`,{"aria-current":a.includes(g.unit??0)||void 0,children:[u(`div`,{children:[a.length>0?u(`button`,{type:`button`,class:`sengoku-line`,onClick:()=>h({unit:a[0]}),children:v}):u(`span`,{class:`sengoku-line`,children:v}),s!==`compound`&&u(r,{children:[n&&y(!1),n&&y(!0),u(p,{kind:`quiet`,icon:`close`,label:o(`sengoku-remove`,{order:i}),onClick:()=>m({kind:`remove`,text:i})})]})]}),u(_,{problems:d})]})}function dt({board:e,planning:t}){let{units:n,chosen:r,choose:i,outline:a,phase:s}=t,c=({id:e})=>s===`orders`&&[...a?.lines??[],...a?.marches??[]].some(t=>t.units.includes(e)),l=t=>{let n=e.units.find(({id:e})=>e===t.id)?.place??t.place;return e.turn===0?t.cell?`field`:t.side===e.side?`reserve`:`off`:n===`field`&&s===`orders`?c(t)?`ordered`:`idle`:n},d=new Map,f=n.toSorted((t,n)=>Number(n.side===e.side)-Number(t.side===e.side));for(let t of f.filter(t=>t.side===e.side||e.side===null||!t.cell)){let n=o(`sengoku-place-${l(t)}`),r=t.side===e.side?n:`${e.camps[t.side]?.name}: ${n}`;d.set(r,[...d.get(r)??[],t])}return u(`div`,{class:`sengoku-roster`,children:[...d].map(([e,t])=>u(`fieldset`,{children:[u(`legend`,{children:e}),t.map(e=>u(`button`,{type:`button`,"aria-label":B(e),title:B(e),"aria-pressed":e.id===r.unit,onClick:()=>i(e.id===r.unit?{}:{unit:e.id}),children:u(j,{unit:e})},e.id))]},e))})}var en=[`war`,`calm`,`passion`,`management`,`charisma`],Z={usual:null,yes:!0,no:!1};function Q({board:e,planning:{outline:t,units:n,edit:r},onClose:i}){let a=(e,t)=>{let r=n.find(e=>e.id===t);return r?B(r):o(`sengoku-post-${e}`)};return u(f,{title:o(`sengoku-characters`),onClose:i,children:[t&&u(`p`,{class:`faint`,children:u(d,{text:o(e.turn===0?`sengoku-characters-start`:`sengoku-characters-about`)})}),t?.officers.map(({person:e,posts:t,switches:n})=>u(`div`,{class:`stack tight sengoku-person`,children:[u($,{person:e}),u(h,{label:o(`sengoku-post`,{name:e.name}),value:t.findIndex(({on:e})=>e),options:[...t.some(({on:e})=>e)?[]:[{value:-1,label:a(e.post,e.unit)}],...t.map(({id:e,unit:t},n)=>({value:n,label:a(e,t)}))],onChange:e=>t[e]?.edit&&r(t[e].edit)}),u(X,{switches:n,edit:r})]},e.name)),e.camps.map(({name:n,characters:r},i)=>!(t&&i===e.side)&&r.map(e=>u(`div`,{class:`stack tight sengoku-person`,children:[u($,{person:e}),u(`p`,{children:[n,`: `,a(e.post,e.unit)]})]},`${i} ${e.name}`)))]})}function $({person:{name:e,roles:t,values:n}}){return u(r,{children:[u(`h3`,{children:[e,` `,u(`span`,{class:`faint`,children:t.map(e=>o(`sengoku-role-${e}`)).join(`, `)})]}),u(`p`,{class:`faint`,children:en.map((e,t)=>`${o(`sengoku-${e}`)} ${n[t]}`).join(` · `)})]})}function tn({board:e,planning:{outline:t,edit:n},unit:r,onClose:i}){let a=r?.id??null,s=t?.conduct.find(e=>e.unit===a),c=e.units.filter(({side:t,place:n})=>t!==e.side&&n!==`destroyed`),l=Object.keys(Z),p=r?o(`sengoku-unit-instructions`,{unit:z(r.id)}):o(`sengoku-army-instructions`);return u(f,{title:p,onClose:i,children:[u(`p`,{class:`faint`,children:u(d,{text:o(`sengoku-instructions-about`)})}),s?.habits.map(({habit:e,allowed:t,otherwise:r})=>u(b,{label:o(`sengoku-habit-${e}`),value:l.find(e=>Z[e]===t)??`usual`,options:l.map(e=>({value:e,label:o(`sengoku-leave-${e}`,{otherwise:String(r)})})),onChange:t=>n({kind:`habit`,unit:a,habit:e,allowed:Z[t]})},e)),s&&t&&u(h,{label:o(`sengoku-target`),value:s.target??``,options:[{value:``,label:o(`sengoku-quarry-usual`)},...t.quarries.map(e=>({value:e,label:o(`sengoku-quarry-${e}`)})),...c.map(e=>({value:`#${e.id}`,label:B(e)}))],onChange:e=>n({kind:`prefer`,unit:a,target:e||null})})]})}function nn({board:{camps:e,turn:t,turns:n,weather:r,side:i}}){let a=t=>u(`span`,{class:`sengoku-camp sengoku-side-${t}`,children:[u(`b`,{title:o(`sengoku-score`),children:e[t]?.score}),u(`span`,{children:[e[t]?.name,` `,t===i&&u(`small`,{children:[`(`,o(`you`),`)`]})]})]});return u(`div`,{class:`sengoku-score`,children:[a(0),u(`span`,{class:`sengoku-turn`,children:[t===0?o(`sengoku-turns`,{turns:n}):o(`sengoku-turn`,{turn:t,turns:n}),u(`small`,{children:r})]}),a(1)]})}function rn({board:e,battle:t,draft:n,setDraft:r,submit:i,busy:a,planning:s}){let{outline:c,undo:l,settled:d,choose:f}=s,m=t.you?.sealed??null,h=c?c.problems.length+c.lines.filter(e=>e.problems[0]).length:0,g=()=>{let t=c?.lines.length?n:e.declarations.no_orders;f({}),r(t),i(t)},_=m===null?e.turn===0?`deploy`:c?.lines.length?`seal`:`pass`:`reseal`;return u(`div`,{class:`sengoku-bar`,children:[u(`div`,{role:`status`,children:h>0&&n.trim()!==``?u(`b`,{class:`sengoku-faults`,children:o(`sengoku-faults`,{faults:h})}):e.command?u(oe,{spent:c?.spent??0,orders:e.command.orders}):u(`span`,{children:o(`sengoku-deploying`)})}),u(p,{kind:`quiet`,disabled:!l,onClick:()=>l?.(),children:o(`sengoku-undo`)}),m===n?u(`span`,{class:`stamp`,children:o(`sealed`)}):u(p,{kind:_===`pass`?`plain`:`primary`,disabled:a||!d||h>0,onClick:g,children:o(`sengoku-${_}`)})]})}var an={words:{en:`## The field

sengoku-field = The field: arrow keys move, Enter chooses, Escape lets go
sengoku-label = #{ $id }
sengoku-hq = HQ
sengoku-score = Points, were the battle to end now
sengoku-turn = Turn { $turn } of { $turns }
sengoku-turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
sengoku-say-walk = move here for { $cost }
sengoku-say-gallop = gallop here for { $cost }
sengoku-say-through = through friends for { $cost }
sengoku-say-melee = attack: { $odds }
sengoku-say-shot = shot: { $odds }

## Sealing

sengoku-deploying = Deployment
sengoku-left = Orders left: { $left }
sengoku-faults = { $faults } { $faults ->
        [one] fault
       *[other] faults
    }
sengoku-undo = Undo
sengoku-deploy = Deploy
sengoku-seal = Send orders
sengoku-reseal = Send again
sengoku-pass = No orders

## A unit

sengoku-chosen = The chosen unit
sengoku-done = Done with this unit
sengoku-figures = Figures
sengoku-skill = Skill
sengoku-equipment = Equipment
sengoku-morale = Morale
sengoku-discipline = Discipline
sengoku-move = Move
sengoku-fatigue = Fatigue
sengoku-ammunition = Volleys
sengoku-stragglers = Stragglers
sengoku-state-unformed = unformed
sengoku-state-shields = shields
sengoku-state-all-round = all-round formation
sengoku-state-hidden = hidden
sengoku-state-broken = broken
sengoku-state-dismounted = dismounted
sengoku-in-rear = { $name }, rear rank
sengoku-army = Your army
sengoku-armies = The armies
sengoku-place-field = on the field
sengoku-place-idle = without an order
sengoku-place-ordered = with an order
sengoku-place-reserve = in reserve
sengoku-place-scattered = scattered
sengoku-place-gone = out of the battle
sengoku-place-destroyed = destroyed
sengoku-place-unknown = hidden or in reserve
sengoku-place-off = not on the field

## Giving an order

sengoku-tap-home = Choose a lit cell, or drag the unit. Dropped on another, it changes places with it.
sengoku-tap-cell = Choose a cell or an enemy. A distant cell makes a march.
sengoku-tap-entry = Choose a lit cell to bring it out of the reserve.
sengoku-is-far = Its order will be a far one, and played later (§O1).
sengoku-move-hq = Move the HQ
sengoku-place-hq = Choose a lit cell for the HQ. It may share one with a unit.
sengoku-unpaid = No orders are left. Take one back to give this unit its own.
sengoku-marching = On the march: { $order }. A new order ends it.
sengoku-spends = Movement: { $cost } of { $budget }
sengoku-cancel = Take back
sengoku-sequel = The next cell that you choose
sengoku-sequel-anew = New route
sengoku-sequel-onward = Go on from here
sengoku-sequel-later = Next turn
sengoku-facing = Facing
sengoku-face-north = Face north
sengoku-face-north-east = Face north-east
sengoku-face-east = Face east
sengoku-face-south-east = Face south-east
sengoku-face-south = Face south
sengoku-face-south-west = Face south-west
sengoku-face-west = Face west
sengoku-face-north-west = Face north-west
sengoku-do-shields = Shields
sengoku-do-hidden = Hide
sengoku-do-reserve = To the reserve
sengoku-do-gallop = Gallop
sengoku-do-through = Through friends
sengoku-do-wade = Wade
sengoku-do-burn = Burn the village
sengoku-do-break-through = Break through
sengoku-do-massed = Massed volley
sengoku-do-shoot = Shoot at the nearest
sengoku-do-engage = Attack if met
sengoku-do-restock = Take ammunition
sengoku-do-lead = { $unit } leads: { $note }
sengoku-do-rest = Rest
sengoku-do-halt = Halt
sengoku-do-dismount = Dismount
sengoku-do-mount = Mount
sengoku-do-close-up = All-round
sengoku-do-open-out = Form line
sengoku-do-swap = Swap with { $unit }
sengoku-do-drop-shields = Drop shields
sengoku-do-rear = In the rear rank
sengoku-do-joins = Joins the unit here if it is attacked
sengoku-about-shields = Shields guard its front against arrows and infantry (§U10).
sengoku-about-hidden = The enemy will not see it until it acts or is spotted (§U12).
sengoku-about-gallop = After a gallop it tests for formation (§M5).
sengoku-about-through = Passing through a friend unforms both (§M4).
sengoku-about-swap = A swap takes two orders and unforms both (§M4).
sengoku-about-wade = Wading unforms and tires it (§G8).
sengoku-about-burn = Nobody can enter a burnt village (§G4).
sengoku-about-break-through = If it wins, it rides one cell further (§M7).
sengoku-about-massed = A massed volley spends ammunition and tires the shooters (§H2).
sengoku-about-engage = It fights the first enemy that it finds in its way (§O6).
sengoku-about-rest = It sheds fatigue, but fights badly if it is caught (§T5).
sengoku-about-close-up = It has no flank or rear, but cannot move or attack (§U11).
sengoku-about-dismount = On foot it counts as infantry (§M6).
sengoku-about-join = A coordinated attack takes an order for each unit, and is played one position later (§O5).
sengoku-about-march = One order serves for the whole march (§O4).

## Choosing an attack

sengoku-approaches = How
sengoku-too-far = It takes more than this turn
sengoku-no-way = This unit has no way there.
sengoku-back = Back to the unit
sengoku-confirm-attack = Attack
sengoku-confirm-join = Attack together
sengoku-confirm-shoot = Shoot
sengoku-confirm-massed = Shoot
sengoku-confirm-march = March
sengoku-confirm-move = Go
sengoku-arc-front = in front
sengoku-arc-envelop = enveloping
sengoku-arc-flank = in the flank
sengoku-arc-rear = in the rear
sengoku-way-attack = attack
sengoku-way-join = together
sengoku-way-shoot = shot
sengoku-way-massed = massed volley
sengoku-way-march = march
sengoku-way-move = this turn
sengoku-from = from { $cell }
sengoku-galloping = gallop
sengoku-passing = through friends
sengoku-win = Wins
sengoku-rout = Breaks it
sengoku-shot-first = First come the arrows of { $units }, which these odds leave out (§H1).
sengoku-shot-losses = Losses of { $unit }: { $mean } on average
sengoku-modifiers = What goes into it
sengoku-if-it-stays = The odds are exact if the enemy stays as it is. It has orders too.
sengoku-attacker = { $unit } attacks
sengoku-defender = { $unit } defends
sengoku-loses = Loses { $mean } on average
sengoku-advantages = Advantages
sengoku-hindrances = Hindrances
sengoku-deals = Deals { $dice }{ $keep ->
        [best] , the best of them
        [worst] , the worst of them
       *[all] {""}
    }
sengoku-result = To the result
sengoku-efficiency = Efficiency
sengoku-shot-modifiers = To the losses

## Command

sengoku-command = The command roll
sengoku-command-about = The roll gives this turn's orders. The enemy does not see it (§C1).
sengoku-low = Low difficulty
sengoku-high = High difficulty
sengoku-orders = { $orders } { $orders ->
        [one] order
       *[other] orders
    }
sengoku-needs = Needs { $target }
sengoku-mean = { $mean } on average.
sengoku-rolled = { $who }: { $total } against { $target },
sengoku-passed = a success
sengoku-failed = a failure
sengoku-order-sum = { $orders } { $orders ->
        [one] order
       *[other] orders
    } this turn
sengoku-consult = Consult an adviser
sengoku-consult-about = The best roll counts. These figures already allow for what the advice costs (§C2).

## The stack

sengoku-stack = Orders
sengoku-stack-empty = None yet. Choose a unit on the map.
sengoku-to-mend = To put right
sengoku-queue-compound = Marches under way go first (§O4)
sengoku-queue-near = Near: within the command radius (§C4)
sengoku-queue-far = Far: after all the near ones (§O1)
sengoku-queue-free = Taking no order
sengoku-sooner = Sooner: { $order }
sengoku-later = Later: { $order }
sengoku-remove = Remove: { $order }

## Characters and instructions

sengoku-characters = Characters
sengoku-characters-start = In a unit a character raises its morale and discipline (§C8). The commander gives more orders from the HQ (§C5).
sengoku-characters-about = Moving a character takes no order, and happens at the end of the turn (§C6).
sengoku-post = Place of { $name }
sengoku-post-hq = in the HQ
sengoku-post-unit = with a unit
sengoku-post-reserve = in reserve
sengoku-post-lost = out of the battle
sengoku-post-unknown = whereabouts unknown
sengoku-role-commander = commander
sengoku-role-deputy = deputy
sengoku-role-adviser = adviser
sengoku-role-standard-bearer = standard-bearer
sengoku-war = Art of War
sengoku-calm = Calm
sengoku-passion = Passion
sengoku-management = Management
sengoku-charisma = Charisma
sengoku-instructions = Instructions
sengoku-army-instructions = Army instructions
sengoku-unit-instructions = Instructions for { $unit }
sengoku-instructions-about = What may be done without an order. Instructions are free, and last until changed (§I6).
sengoku-habit-flank-attack = Attack an open flank
sengoku-habit-shooting = Shoot at the end of the turn
sengoku-habit-front-attack = Attack head-on
sengoku-habit-turning = Turn to face an enemy
sengoku-habit-defensive-fire = Shoot at attackers
sengoku-leave-usual = As usual{ $otherwise ->
        [true] : yes
        [false] : no
       *[null] {""}
    }
sengoku-leave-yes = Allow
sengoku-leave-no = Forbid
sengoku-target = First target
sengoku-quarry-usual = as usual
sengoku-quarry-cavalry = cavalry
sengoku-quarry-infantry = infantry
sengoku-quarry-shooters = shooters
sengoku-quarry-spears = spears
sengoku-quarry-smallest = the smallest unit
sengoku-quarry-largest = the largest unit

## Giving up

sengoku-give-up = Give up…
sengoku-give-up-title = Give up the battle?
sengoku-concede-about = The battle ends at once, and the enemy wins (§F6).
sengoku-concede-consent = In a campaign the enemy must accept your surrender (§F6).
sengoku-concede = Concede
sengoku-offer = Offer to concede
sengoku-retreat-about = A general retreat needs nobody's consent, but units next to the enemy lose figures.
sengoku-retreat = Order a general retreat
sengoku-fight-on = Fight on
sengoku-conceding = You have offered to concede. Unless the enemy accepts, the turn goes on.
sengoku-enemy-concedes = The enemy offers to concede.
sengoku-accept = Accept the surrender

## The teaching battle

sengoku-hints-off = Hide the hints
sengoku-hints-on = Show the hints
sengoku-hint-deploy = Drag your units about, or just press Deploy. The aim is to end the battle with more of them in the enemy's tinted zone.
sengoku-hint-spears = Spears hold the line. In formation they stop cavalry, but only from the front (§U7).
sengoku-hint-bows = Bows shoot over friends, and at whoever attacks a neighbour. Keep them just behind the spears (§H1).
sengoku-hint-horse = Cavalry belongs on a wing, with room to ride round a flank.
sengoku-hint-roll = Every turn starts with a roll for orders. Low is safe; high is a gamble for more.
sengoku-hint-roll-again = Count the units that really need an order. If few do, roll low.
sengoku-hint-choose = Choose one of your units on the map. Both sides give orders in secret, and then they are played together.
sengoku-hint-reach = Each number is what it costs to get there. The point of a counter is its front.
sengoku-hint-gallop = Cells marked » take a gallop. A charge at the gallop hits harder, but not against formed spears (§U8).
sengoku-hint-facing = The order is written. Keep the point toward the enemy: a blow in the flank is far worse. Now choose another unit.
sengoku-hint-target = An enemy is in reach. Choose it to see the odds: nothing is ordered until you confirm.
sengoku-hint-melee = Compare the ways in. A flank or a second attacker counts for more than better troops.
sengoku-hint-shot = Arrows seldom kill many, but they can unform a unit before your attack (§H6).
sengoku-hint-join = For better odds, choose another unit and then the same enemy: they will attack together.
sengoku-hint-lead = The lead unit exchanges losses and takes the cell. The others add to its result (§L8).
sengoku-hint-enemy = Enemy units hide nothing but their orders. Look for one that is tired, unformed or facing away.
sengoku-hint-zone = A unit in the enemy's zone scores the number on that line when the battle ends (§F3).
sengoku-hint-stack = Your first order is played along with the enemy's first, and so on. Put the urgent ones on top (§O2).
sengoku-hint-seal = That is all your orders. Send them, and watch the turn unfold.
sengoku-hint-idle = A unit with no order still shoots, turns to the enemy and strikes at an open flank (§I1).
sengoku-hint-fatigue = Fights, gallops and climbs tire a unit, and the fresher side has an advantage (§T1).
sengoku-hint-last = The last turn: only where units stand at its end counts. Get into the enemy's zone, and drive them out of yours.
sengoku-hint-sealed = Sent. You can still change your mind until the enemy has decided.
`,ru:`## The field

sengoku-field = Поле: стрелки — перейти, Enter — выбрать, Escape — снять выбор
sengoku-label = №{ $id }
sengoku-hq = ставка
sengoku-score = Очки, если бы битва закончилась сейчас
sengoku-turn = Ход { $turn } из { $turns }
sengoku-turns = { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
sengoku-say-walk = идти сюда за { $cost }
sengoku-say-gallop = галопом сюда за { $cost }
sengoku-say-through = сквозь своих за { $cost }
sengoku-say-melee = атака: { $odds }
sengoku-say-shot = обстрел: { $odds }

## Sealing

sengoku-deploying = Расстановка
sengoku-left = Приказов: { $left } из { $orders }
sengoku-faults = { $faults } { $faults ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
sengoku-undo = Вернуть
sengoku-deploy = Готово
sengoku-seal = Отправить
sengoku-reseal = Заменить
sengoku-pass = Без приказов

## A unit

sengoku-chosen = Выбранный отряд
sengoku-done = Закончить с этим отрядом
sengoku-figures = Фигурки
sengoku-skill = Мастерство
sengoku-equipment = Снаряжение
sengoku-morale = Боевой дух
sengoku-discipline = Дисциплина
sengoku-move = Движение
sengoku-fatigue = Усталость
sengoku-ammunition = Залпы
sengoku-stragglers = Разбежались
sengoku-state-unformed = без строя
sengoku-state-shields = щиты
sengoku-state-all-round = круговой строй
sengoku-state-hidden = скрыт
sengoku-state-broken = разбит
sengoku-state-dismounted = спешен
sengoku-in-rear = { $name }, задний ряд
sengoku-army = Ваше войско
sengoku-armies = Войска
sengoku-place-field = на поле
sengoku-place-idle = без приказа
sengoku-place-ordered = с приказом
sengoku-place-reserve = в резерве
sengoku-place-scattered = рассеяны
sengoku-place-gone = вне битвы
sengoku-place-destroyed = уничтожены
sengoku-place-unknown = скрыты или в резерве
sengoku-place-off = не на поле

## Giving an order

sengoku-tap-home = Выберите подсвеченную клетку или перетащите отряд. Если отпустить его на другом, они поменяются местами.
sengoku-tap-cell = Выберите клетку или противника. К дальней клетке отряд пойдёт маршем.
sengoku-tap-entry = Выберите подсвеченную клетку, чтобы вывести отряд из резерва.
sengoku-is-far = Приказ будет дальним и сыграет позже (§O1).
sengoku-move-hq = Перенести ставку
sengoku-place-hq = Выберите для ставки подсвеченную клетку. Там может стоять и отряд.
sengoku-unpaid = Приказы кончились. Отмените один, чтобы отдать приказ этому отряду.
sengoku-marching = На марше: { $order }. Новый приказ его прервёт.
sengoku-spends = Движение: { $cost } из { $budget }
sengoku-cancel = Отменить
sengoku-sequel = Следующая выбранная клетка
sengoku-sequel-anew = Новый путь
sengoku-sequel-onward = Дальше отсюда
sengoku-sequel-later = На другой ход
sengoku-facing = Фронт
sengoku-face-north = Фронтом на север
sengoku-face-north-east = Фронтом на северо-восток
sengoku-face-east = Фронтом на восток
sengoku-face-south-east = Фронтом на юго-восток
sengoku-face-south = Фронтом на юг
sengoku-face-south-west = Фронтом на юго-запад
sengoku-face-west = Фронтом на запад
sengoku-face-north-west = Фронтом на северо-запад
sengoku-do-shields = Щиты
sengoku-do-hidden = Скрыть
sengoku-do-reserve = В резерв
sengoku-do-gallop = Галопом
sengoku-do-through = Сквозь своих
sengoku-do-wade = Вброд
sengoku-do-burn = Поджечь деревню
sengoku-do-break-through = С прорывом
sengoku-do-massed = Массированно
sengoku-do-shoot = Стрелять в ближайшего
sengoku-do-engage = Атаковать встречного
sengoku-do-restock = Взять боеприпасы
sengoku-do-lead = Ведёт { $unit }: { $note }
sengoku-do-rest = Отдыхать
sengoku-do-halt = Стоять
sengoku-do-dismount = Спешиться
sengoku-do-mount = По коням
sengoku-do-close-up = Круговой строй
sengoku-do-open-out = Обычный строй
sengoku-do-swap = Поменять с { $unit }
sengoku-do-drop-shields = Бросить щиты
sengoku-do-rear = В заднем ряду
sengoku-do-joins = Вступит в бой, если клетку атакуют
sengoku-about-shields = Щиты прикрывают фронт от стрел и пехоты (§U10).
sengoku-about-hidden = Противник не увидит отряд, пока тот не начнёт действовать или его не заметят (§U12).
sengoku-about-gallop = После галопа отряд проходит тест на строй (§M5).
sengoku-about-through = При проходе сквозь своих оба отряда теряют строй (§M4).
sengoku-about-swap = Обмен стоит два приказа, и оба отряда теряют строй (§M4).
sengoku-about-wade = Переход вброд ломает строй и утомляет (§G8).
sengoku-about-burn = В сожжённую деревню уже никто не войдёт (§G4).
sengoku-about-break-through = Победив, отряд проскачет ещё одну клетку (§M7).
sengoku-about-massed = Массированный обстрел тратит боеприпасы и утомляет стрелков (§H2).
sengoku-about-engage = Отряд атакует первого противника, который окажется на пути (§O6).
sengoku-about-rest = Отряд снимет усталость, но застигнутый врасплох бьётся хуже (§T5).
sengoku-about-close-up = У отряда нет флангов и тыла, но он не может ни идти, ни атаковать (§U11).
sengoku-about-dismount = Спешенный отряд считается пехотой (§M6).
sengoku-about-join = Совместная атака стоит по приказу на отряд и играется на одну позицию позже (§O5).
sengoku-about-march = На весь марш хватит одного приказа (§O4).

## Choosing an attack

sengoku-approaches = Как именно
sengoku-too-far = За этот ход не успеть
sengoku-no-way = Этому отряду туда не добраться.
sengoku-back = Назад к отряду
sengoku-confirm-attack = Атаковать
sengoku-confirm-join = Атаковать вместе
sengoku-confirm-shoot = Стрелять
sengoku-confirm-massed = Стрелять
sengoku-confirm-march = Маршем
sengoku-confirm-move = Идти
sengoku-arc-front = в лоб
sengoku-arc-envelop = с охватом
sengoku-arc-flank = во фланг
sengoku-arc-rear = в тыл
sengoku-way-attack = атака
sengoku-way-join = вместе
sengoku-way-shoot = обстрел
sengoku-way-massed = массированный
sengoku-way-march = марш
sengoku-way-move = в этот ход
sengoku-from = с { $cell }
sengoku-galloping = галопом
sengoku-passing = сквозь своих
sengoku-win = Победа
sengoku-rout = Разгром
sengoku-shot-first = Сначала отряд попадёт под обстрел { $units }; в шансах это не учтено (§H1).
sengoku-shot-losses = Потери { $unit }: в среднем { $mean }
sengoku-modifiers = Из чего складываются шансы
sengoku-if-it-stays = Шансы точны, если противник останется как есть. Но приказы есть и у него.
sengoku-attacker = { $unit } атакует
sengoku-defender = { $unit } обороняется
sengoku-loses = Потеряет в среднем { $mean }
sengoku-advantages = Преимущества
sengoku-hindrances = Помехи
sengoku-deals = Урон: { $dice }{ $keep ->
        [best] , лучший
        [worst] , худший
       *[all] {""}
    }
sengoku-result = К результату боя
sengoku-efficiency = Эффективность
sengoku-shot-modifiers = К урону

## Command

sengoku-command = Командный бросок
sengoku-command-about = От броска зависит число приказов на этот ход. Противник его не видит (§C1).
sengoku-low = Низкая сложность
sengoku-high = Высокая сложность
sengoku-orders = { $orders } { $orders ->
        [one] приказ
        [few] приказа
       *[other] приказов
    }
sengoku-needs = Нужно { $target }
sengoku-mean = В среднем { $mean }.
sengoku-rolled = { $who }: { $total } против { $target },
sengoku-passed = успех
sengoku-failed = неудача
sengoku-order-sum = { $orders } { $orders ->
        [one] приказ
        [few] приказа
       *[other] приказов
    } на этот ход
sengoku-consult = Спросить советника
sengoku-consult-about = В зачёт идёт лучший бросок. Цена совета в этих числах уже учтена (§C2).

## The stack

sengoku-stack = Приказы
sengoku-stack-empty = Пока ни одного. Выберите отряд на карте.
sengoku-to-mend = Что исправить
sengoku-queue-compound = Начатые марши идут первыми (§O4)
sengoku-queue-near = Ближние: в командном радиусе (§C4)
sengoku-queue-far = Дальние: после всех ближних (§O1)
sengoku-queue-free = Не тратят приказов
sengoku-sooner = Раньше: { $order }
sengoku-later = Позже: { $order }
sengoku-remove = Убрать: { $order }

## Characters and instructions

sengoku-characters = Персонажи
sengoku-characters-start = В отряде персонаж поднимает боевой дух и дисциплину (§C8). Полководец отдаёт больше приказов из ставки (§C5).
sengoku-characters-about = Переход персонажа не стоит приказа и происходит в конце хода (§C6).
sengoku-post = Где будет { $name }
sengoku-post-hq = в ставке
sengoku-post-unit = в отряде
sengoku-post-reserve = в резерве
sengoku-post-lost = вне битвы
sengoku-post-unknown = неизвестно где
sengoku-role-commander = полководец
sengoku-role-deputy = заместитель
sengoku-role-adviser = советник
sengoku-role-standard-bearer = знаменосец
sengoku-war = Военное искусство
sengoku-calm = Спокойствие
sengoku-passion = Страсть
sengoku-management = Управление
sengoku-charisma = Харизма
sengoku-instructions = Инструкции
sengoku-army-instructions = Инструкции войску
sengoku-unit-instructions = Инструкции отряду { $unit }
sengoku-instructions-about = Что можно делать без приказа. Инструкции ничего не стоят и действуют до отмены (§I6).
sengoku-habit-flank-attack = Атаковать открытый фланг
sengoku-habit-shooting = Стрелять в конце хода
sengoku-habit-front-attack = Атаковать в лоб
sengoku-habit-turning = Разворачиваться к противнику
sengoku-habit-defensive-fire = Вести оборонительный обстрел
sengoku-leave-usual = Как обычно{ $otherwise ->
        [true] : да
        [false] : нет
       *[null] {""}
    }
sengoku-leave-yes = Можно
sengoku-leave-no = Нельзя
sengoku-target = Главная цель
sengoku-quarry-usual = как обычно
sengoku-quarry-cavalry = конница
sengoku-quarry-infantry = пехота
sengoku-quarry-shooters = стрелки
sengoku-quarry-spears = копейщики
sengoku-quarry-smallest = самый малый отряд
sengoku-quarry-largest = самый крупный отряд

## Giving up

sengoku-give-up = Сдаться…
sengoku-give-up-title = Признать поражение?
sengoku-concede-about = Битва сразу закончится победой противника (§F6).
sengoku-concede-consent = В кампании противник должен принять вашу сдачу (§F6).
sengoku-concede = Сдаться
sengoku-offer = Предложить сдачу
sengoku-retreat-about = Для общего отступления согласие не нужно, но отряды рядом с противником понесут потери.
sengoku-retreat = Общее отступление
sengoku-fight-on = Сражаться дальше
sengoku-conceding = Вы предложили сдачу. Если противник её не примет, ход продолжится.
sengoku-enemy-concedes = Противник предлагает сдаться.
sengoku-accept = Принять сдачу

## The teaching battle

sengoku-hints-off = Скрыть подсказки
sengoku-hints-on = Показать подсказки
sengoku-hint-deploy = Переставьте отряды или сразу нажмите «Готово». Цель — к концу битвы занять цветную зону противника.
sengoku-hint-spears = Копейщики держат линию. В строю они остановят конницу, но только с фронта (§U7).
sengoku-hint-bows = Лучники бьют через своих и по тем, кто атакует соседей. Держите их сразу за копейщиками (§H1).
sengoku-hint-horse = Коннице место на крыле: оттуда проще зайти во фланг.
sengoku-hint-roll = Каждый ход начинается с броска на приказы. Низкая сложность надёжнее, высокая — риск ради большего.
sengoku-hint-roll-again = Прикиньте, скольким отрядам правда нужен приказ. Если немногим, берите низкую сложность.
sengoku-hint-choose = Выберите на карте свой отряд. Стороны отдают приказы втайне, а потом они играются вместе.
sengoku-hint-reach = Число в клетке — цена пути туда. Остриё фишки — её фронт.
sengoku-hint-gallop = До клеток со знаком » можно доскакать галопом. Атака с разгона сильнее, но не против копий в строю (§U8).
sengoku-hint-facing = Приказ записан. Держите остриё к врагу: удар во фланг куда опаснее. Теперь выберите другой отряд.
sengoku-hint-target = Противник рядом. Выберите его, чтобы увидеть шансы: без подтверждения приказа не будет.
sengoku-hint-melee = Сравните варианты. Фланг или второй атакующий значат больше, чем выучка.
sengoku-hint-shot = Стрелы убивают немногих, зато могут сломать строй перед вашей атакой (§H6).
sengoku-hint-join = Чтобы поднять шансы, выберите другой отряд и того же противника: они атакуют вместе.
sengoku-hint-lead = Ведущий отряд обменивается потерями и занимает клетку. Остальные усиливают его результат (§L8).
sengoku-hint-enemy = У вражеского отряда тайна только приказ. Ищите утомлённых, потерявших строй и стоящих боком.
sengoku-hint-zone = В конце битвы отряд в зоне противника приносит столько очков, сколько указано на линии (§F3).
sengoku-hint-stack = Ваш первый приказ играется вместе с первым приказом противника, и так далее. Срочные ставьте выше (§O2).
sengoku-hint-seal = Приказы кончились. Отправьте их и смотрите, как пройдёт ход.
sengoku-hint-idle = Отряд без приказа всё равно стреляет, разворачивается к врагу и бьёт в открытый фланг (§I1).
sengoku-hint-fatigue = Бои, галоп и подъёмы утомляют, а у более свежего отряда преимущество (§T1).
sengoku-hint-last = Последний ход: важно лишь, где отряды встанут к его концу. Входите в зону противника и выбивайте его из своей.
sengoku-hint-sealed = Отправлено. Пока противник думает, решение можно изменить.
`},Planner:function(e){let{board:t,battle:r,draft:a}=e,c=st(e),{phase:l,outline:d,chosen:f,choose:h,unit:g}=c,[v,b]=s(null),[x,S]=[i(null),i(null)],C=l===`deploy`||l===`orders`;n(()=>{l===`deploy`&&a.trim()===``&&e.suggest()},[l]),n(()=>{let e=x.current;(l===`roll`||l===`orders`)&&e&&getComputedStyle(e).position===`sticky`&&e.parentElement?.scrollIntoView()},[l]),n(()=>{let e=S.current?.getBoundingClientRect().top??0,t=x.current?.getBoundingClientRect().bottom??0;(g||f.hq)&&e<t&&scrollBy({top:e-t-8})},[f.unit,f.cell,f.hq]);let w=i(null);return n(()=>{w.current&&document.activeElement===document.body&&(w.current?.isConnected?w.current:S.current).focus({preventScroll:!0})}),u(`div`,{class:`sengoku-planner`,"data-phase":l,"aria-busy":!c.settled,onKeyDown:e=>{e.key===`Escape`&&!v&&h(f.cell?{...f,cell:void 0}:{})},onKeyUp:()=>{w.current=document.activeElement},onPointerDown:()=>{w.current=null},children:[u(nn,{board:t}),u(`div`,{class:`sengoku-stage`,ref:x,children:[u(tt,{board:t,planning:c}),C&&u(rn,{...e,planning:c})]}),u(`div`,{class:`sengoku-panel stack`,ref:S,tabIndex:-1,children:[u(le,{board:t,planning:c,sealed:r.you?.sealed===a}),t.declarations.accept&&u(m,{tone:`seal`,children:[u(`p`,{children:o(`sengoku-enemy-concedes`)}),u(p,{onClick:()=>e.submit(t.declarations.accept??``),children:o(`sengoku-accept`)})]}),t.side!==null&&t.camps[t.side]?.conceding&&u(m,{children:o(`sengoku-conceding`)}),f.hq&&u(m,{children:o(`sengoku-place-hq`)}),g&&f.cell&&u(re,{board:t,planning:c,unit:g,cell:f.cell}),g&&!f.cell&&u(`section`,{class:`card stack sengoku-unit`,"aria-label":o(`sengoku-chosen`),children:[u(V,{board:t,unit:g,onClose:()=>h({})}),u(it,{planning:c,unit:g}),u(H,{board:t,planning:c,unit:g}),c.focus&&u(`div`,{class:`row`,children:[u(p,{onClick:()=>b(`unit`),children:o(`sengoku-instructions`)}),u(p,{onClick:()=>b(`characters`),children:o(`sengoku-characters`)})]})]}),t.command&&l===`roll`&&u(K,{command:t.command,...e}),t.command&&l===`orders`&&!g&&u(q,{command:t.command,...e}),u(_,{problems:c.problems}),C&&d&&u(lt,{planning:c,outline:d}),u(y,{title:o(t.side===null?`sengoku-armies`:`sengoku-army`),children:[u(dt,{board:t,planning:c}),u(`div`,{class:`row`,children:[l===`deploy`&&u(p,{onClick:()=>h({hq:!f.hq}),children:o(`sengoku-move-hq`)}),u(p,{onClick:()=>b(`characters`),children:o(`sengoku-characters`)}),C&&u(p,{onClick:()=>b(`army`),children:o(`sengoku-army-instructions`)}),u(ue,{board:t}),t.side!==null&&u(p,{kind:`quiet`,onClick:()=>b(`concession`),children:o(`sengoku-give-up`)})]})]})]}),v===`characters`&&u(Q,{board:t,planning:c,onClose:()=>b(null)}),(v===`army`||v===`unit`)&&u(tn,{board:t,planning:c,unit:v===`unit`?g:void 0,onClose:()=>b(null)}),v===`concession`&&u(se,{...e,onClose:()=>b(null)})]})}};export{an as default};
import{r as e,t}from"./kit-gXtaDHiE.js";import{a as n,c as r,f as i,i as a,l as o,n as s,r as c,u as l}from"./editor-Cu8vvKZt.js";import{_ as u,c as d,d as f,f as p,g as m,h,l as g,m as _,o as v,p as y,s as b,u as x}from"./work-A6Bs0Yok.js";import{t as S}from"./kit-CEIjz2oZ.js";import{C,Ct as w,E as T,I as E,J as D,L as O,S as ee,Tt as k,V as te,at as ne,bt as A,k as re,nt as ie,pt as j,rt as ae,vt as oe,w as se}from"./index-ZJbAnryK.js";import{r as ce}from"./geometry-DXAmPr0c.js";var M={north:[0,-1],east:[1,0],south:[0,1],west:[-1,0]},N={least:4,usual:9,most:26},P={least:1,usual:8,most:40},le=new Map([[`СЕВЕР`,`north`],[`ВОСТОК`,`east`],[`ЮГ`,`south`],[`ЗАПАД`,`west`]]),F=e=>String.fromCharCode(65+e),I=({x:e,y:t})=>`${F(e)}${t+1}`,L=e=>Array.from({length:e},(e,t)=>t);function R(e){return e.toUpperCase().replace(/[А-Я]/g,e=>`ABCEHKMOPTXY`[`АВСЕНКМОРТХУ`.indexOf(e)]??e)}function z(e){let t=R(_(e,[`map`])??``).split(`
`).map(e=>[...e.replace(/[\s\d]/g,``)].slice(0,N.most)).filter(e=>!e.every((e,t)=>e===F(t))).slice(0,P.most),n=t.length?Math.max(N.least,...t.map(e=>e.length)):N.usual;return L(t.length||P.usual).map(e=>L(n).map(n=>t[e]?.[n]??`.`))}function B(e){let t=(t,n)=>`${t.padStart(String(e.length).length)} ${n.join(` `)}
`;return t(``,L(e[0]?.length??0).map(F))+e.map((e,n)=>t(`${n+1}`,e)).join(``)}function V(e){let t=typeof e==`string`&&e.toUpperCase().match(/[\p{L}\d]+/gu)||[],n=t.pop()??``,r=le.get(n)??Object.keys(M).find(e=>e===n.toLowerCase()),i=t.map(R).filter(e=>/^[A-Z][1-9]\d?$/.test(e)),[a,o=a]=i.map(e=>({x:e.charCodeAt(0)-65,y:Number(e.slice(1))-1}));if(!r||!a||!o||i.length!==t.length||i.length>2)return[];let[s,c]=[o.x-a.x,o.y-a.y];return s!==0&&c!==0?[]:L(Math.abs(s+c)+1).map(e=>({x:a.x+e*Math.sign(s),y:a.y+e*Math.sign(c),side:r}))}function H(e,t){return g(e,[t]).flatMap(V)}var U=e=>`${I(e)} ${e.side}`;function W({x:e,y:t,side:n}){return{x:e+M[n][0],y:t+M[n][1],side:{north:`south`,east:`west`,south:`north`,west:`east`}[n]}}function G(e,t,n){let r=H(e,t),i=n(r);if(i.map(U).join()===r.map(U).join())return e;let a=new Set(i.map(U)),o=[...i.toSorted((e,t)=>e.y-t.y||e.x-t.x).flatMap(e=>{let[t,n]=e.side===`east`||e.side===`west`?[0,1]:[1,0],r=r=>({...e,x:e.x+r*t,y:e.y+r*n}),i=0;for(;a.delete(U(r(i)));)i++;return i===0?[]:i===1?U(e):`${I(e)}-${U(r(i-1))}`}),...g(e,[t]).filter(e=>V(e).length===0)];return{...e,[t]:o.length>0?o:void 0}}function ue(e,t,n,r){let i=z(e),[a,o]=[(i[0]?.length??0)+r*Math.abs(M[n][0]),i.length+r*Math.abs(M[n][1])],[s,c]=[n===`west`?r:0,n===`north`?r:0],l=L(o).map(e=>L(a).map(t=>i[e-c]?.[t-s]??`.`)),u=e=>e.map(({x:e,y:t,side:n})=>({x:e+s,y:t+c,side:n})).filter(({x:e,y:t})=>l[t]?.[e]),d=g(e,[`zone_rows`]).map(e=>typeof e==`number`?Math.min(o,Math.max(1,e+c)):e),f={...e,map:B(l),zone_rows:d.length>0?d:void 0};return t.reduce((e,t)=>G(e,t,u),f)}var K=[`west`,`east`],de=60;function q(e){let{season:t,types:n}=e,r={document:{season:t,types:n,field:{map:B(z(y(e,[`field`])).map(e=>e.fill(`.`)))}},comments:[]};return S(`sengoku`,`survey`,r).value}function et(e){let t=y(e,[`field`]),n=K.map(t=>{let{home_columns:n,zone:r}=y(e,[t]);return[t,{home_columns:n,zone:r}]}),{season:r,defender:i}=e,a={season:r,defender:i,field:{...t,map:B(z(t))},...Object.fromEntries(n)};return ae(async e=>({terrain:await ne.calculate(`sengoku`,`field-picture`,{document:a,comments:[]},{signal:e}),field:t}),a,de)}var tt=[`skill`,`equipment`,`morale`,`discipline`],nt=[`war`,`calm`,`passion`,`management`,`charisma`],J=20;function rt({seat:t,side:n,survey:{types:r}}){let{document:a}=i(),o=e=>_(a,e)??_(a,[...e,`type`]),s=e=>r.find(({id:t})=>t.toLowerCase()===o(e)?.toLowerCase()),c=e=>f(a,[...e,`count`])??1,l=e=>{let[t,r]=[s(e),x(a,[...e,`name`])],i=f(a,[...e,`figures`])??t?.figures;return{icon:D(`svg`,{class:`sengoku-sample`,viewBox:`-42 -42 84 84`,"aria-hidden":`true`,dangerouslySetInnerHTML:{__html:t?.looks[n]??``}}),title:`${r??t?.name??o(e)??`?`}${c(e)===1?``:` × ${c(e)}`}`,about:[r&&t?.name,i&&j(`sengoku-editor-figures`,{figures:i})].filter(Boolean).join(`, `)}},u=d(a,[t,`units`]).reduce((e,t)=>e+c(t),0);return D(k,{children:[D(`h3`,{children:j(`sengoku-editor-units`,{count:u})}),D(e,{path:[t,`units`],describe:l,add:j(`sengoku-editor-add-unit`),fresh:()=>r[0]?.id??``,children:e=>D(it,{path:e,types:r,type:s(e)})})]})}function it({path:e,types:t,type:o}){let s=i(),l=h(s.document,e),u=b(l)?l:{type:l},d={...s,document:y(m(s.document,e,u),[]),set(t,n,r){let i=y(m(u,t.slice(e.length),n),[]);s.set(e,Object.keys(i).length===1&&_(i,[`type`])||i,r)}},f=t.map(({id:e,name:t})=>({value:e,label:t}));return D(r,{value:d,children:[D(n,{path:[...e,`type`],label:j(`sengoku-editor-type`),options:f}),D(c,{path:[...e,`name`],label:j(`sengoku-editor-unit-name`),usual:o?.name}),D(`div`,{class:`editor-numbers`,children:[D(a,{path:[...e,`count`],label:j(`sengoku-editor-count`),usual:1,min:1,max:125}),D(a,{path:[...e,`figures`],label:j(`sengoku-figures`),usual:o?.figures,min:1,max:99}),tt.map(t=>D(a,{path:[...e,t],label:j(`sengoku-${t}`),usual:o?.[t],max:J},t)),D(a,{path:[...e,`fatigue`],label:j(`sengoku-fatigue`),usual:0,max:J})]})]})}function at({seat:t}){let{document:n,set:r}=i(),o=d(n,[t,`characters`]),u=(e,t)=>h(n,[...e,t])===!0,f=e=>u(e,`deputy`)||h(n,[...e,`penalty`])!==void 0,p=e=>{let t=[`commander`,`deputy`,`adviser`,`standard_bearer`].filter(t=>t===`deputy`?f(e):u(e,t)).map(e=>j(`sengoku-role-${e.replace(`_`,`-`)}`)).join(`, `);return{title:x(n,[...e,`name`])??`?`,about:t}},m=()=>({name:v(j(`sengoku-editor-new-character`),o.map(e=>p(e).title),` `),commander:o.length===0||void 0}),g=(e,t)=>{r([...e,`deputy`],t||void 0),r([...e,`penalty`],void 0)};return D(k,{children:[D(`h3`,{children:j(`sengoku-editor-characters`)}),D(e,{path:[t,`characters`],describe:p,add:j(`sengoku-editor-add-character`),fresh:m,children:e=>D(k,{children:[D(c,{path:[...e,`name`],label:j(`sengoku-editor-character-name`)}),D(`div`,{class:`editor-numbers`,children:nt.map(t=>D(a,{path:[...e,t],label:j(`sengoku-${t}`),usual:0,max:J},t))}),D(`div`,{children:[D(s,{path:[...e,`commander`],label:j(`sengoku-editor-commander`)}),D(s,{path:[...e,`player`],label:j(`sengoku-editor-player`),usual:u(e,`commander`)}),D(s,{path:[...e,`adviser`],label:j(`sengoku-editor-adviser`)}),D(s,{path:[...e,`standard_bearer`],label:j(`sengoku-editor-standard_bearer`)}),D(l,{path:[...e,`deputy`],children:D(T,{label:j(`sengoku-editor-deputy`),value:f(e),onChange:t=>g(e,t)})})]}),f(e)&&D(a,{path:[...e,`penalty`],label:j(`sengoku-editor-penalty`),usual:u(e,`deputy`)?0:void 0,max:J})]})})]})}var ot=[[`river`,`great_river`],[`ford`,`bridge`],[`fence`,`rampart`]],Y=[`fence`,`rampart`,`cliff`];function X(e,t,n){let r=z(e);for(let{x:e,y:i}of t)r[i]?.[e]&&(r[i][e]=n);return{...e,map:B(r)}}function Z(e,t,n,r){let i=function(e,t){let n=[e,...t?[]:[W(e)]].map(U);return e=>n.includes(U(e))}(n,Y.includes(t.id)),a=(e,t)=>G(e,t,e=>e.filter(e=>!i(e)));return t.kind===`rubber`?t.features.reduce(a,e):H(e,t.id).some(i)?r?a(e,t.id):e:G((ot.find(e=>e.includes(t.id))??[]).reduce(a,e),t.id,e=>[...e,n])}var Q=({x:e,y:t})=>({x:Math.floor(e),y:Math.floor(t)});function st(e){let{x:t,y:n}=Q(e),[r,i]=[e.x-t-.5,e.y-n-.5];return{x:t,y:n,side:Math.abs(r)>Math.abs(i)?r>0?`east`:`west`:i>0?`south`:`north`}}function ct(e,t){let n=Math.ceil(Math.hypot(t.x-e.x,t.y-e.y)*8)||1,r=(r,i)=>e[i]+(t[i]-e[i])*(r+1)/n;return L(n).map(e=>({x:r(e,`x`),y:r(e,`y`)}))}var lt=.65,ut=class{corner;last;constructor(e){this.corner={x:Math.round(e.x),y:Math.round(e.y)}}reach(e){let[t,n]=[e.x-this.corner.x,e.y-this.corner.y];if(Math.max(Math.abs(t),Math.abs(n))<lt)return[];let{x:r,y:i}=this.corner,a=Math.abs(t)>Math.abs(n);this.corner=a?{x:r+Math.sign(t),y:i}:{x:r,y:i+Math.sign(n)};let o={x:Math.min(r,this.corner.x),y:Math.min(i,this.corner.y),side:a?`north`:`west`},s=[o,W(o)].find(({side:e})=>e===this.last?.side);return this.last=s??((a?n:t)<0?W(o):o),[this.last]}};function $({edge:e,feature:t,look:n=``}){let[r,i]=M[e.side],a=Y.includes(t)?.42:.5,[o,s]=[e.x+.5+r*a,e.y+.5+i*a],c=`M${o-i*.45} ${s-r*.45}l${i*.9} ${r*.9}`;return D(`path`,{class:`sengoku-wet-edge ${n}`,"data-paint":t,d:c})}function dt({drawn:e,field:t,survey:n}){let[r,i]=[z(e),z(t)];if(r.length!==i.length||r[0]?.length!==i[0]?.length)return null;let a=(e,t,n)=>{let r=new Set(H(t,n).map(U));return H(e,n).filter(e=>!r.has(U(e)))};return D(k,{children:[i.map((e,t)=>e.map((e,i)=>{let a=e!==r[t]?.[i]&&n.grounds.find(t=>t.letter===e);return a&&D(`rect`,{class:`sengoku-wet-cell`,"data-paint":a.value,x:i,y:t,width:1,height:1},i)})),n.features.map(({value:n})=>a(e,t,n).map((e,t)=>D($,{edge:e,feature:`rubber`},t))),n.features.map(({value:n})=>a(t,e,n).map((e,t)=>D($,{edge:e,feature:n},t)))]})}var en=.3,tn={ArrowUp:`north`,ArrowRight:`east`,ArrowDown:`south`,ArrowLeft:`west`};function nn({terrain:e,field:t,brush:n,describe:r,onChange:i,children:a}){let{columns:o,rows:s,cell:c,margin:l}=e,u=ce(e),d=oe(()=>`data:image/svg+xml,${encodeURIComponent(e.svg)}`,[e.svg]),f=A(null),p=A(null),[m,h]=w(null),[g,_]=w(0),v=n.kind===`edge`||n.kind===`rubber`,y=({x:e,y:t})=>e>=0&&e<o&&t>=0&&t<s,b=({clientX:e,clientY:t})=>{let n=f.current?.getBoundingClientRect()??new DOMRect;return{x:(e-n.left)/n.width*o,y:(t-n.top)/n.height*s}},x=(e,t)=>{e.field=t,i(t,e.id)},S=e=>{e.button===0&&e.isPrimary&&n.kind!==`hand`&&(f.current?.setPointerCapture(e.pointerId),p.current={id:`stroke ${e.timeStamp}`,pointer:e.pointerId,field:t,at:b(e)},n.kind===`ground`&&x(p.current,X(t,[Q(b(e))],n.letter)))},C=e=>{let[t,r]=[p.current,b(e)];if(h(v&&!t&&e.pointerType===`mouse`?st(r):null),t?.pointer!==e.pointerId)return;let i=ct(t.at,r);if(n.kind===`ground`)x(t,X(t.field,i.map(Q),n.letter));else{if(!t.tracer&&Math.hypot(r.x-t.at.x,r.y-t.at.y)<en)return;t.tracer??=new ut(t.at);let e=i.flatMap(e=>t.tracer?.reach(e)??[]).flatMap(e=>[e,W(e)].find(y)??[]);t.drew||=e.length>0,x(t,e.reduce((e,t)=>Z(e,n,t,!1),t.field))}t.at=r},T=e=>{let t=p.current;if(t?.pointer!==e.pointerId)return;p.current=null;let r=st(t.at);v&&!t.drew&&e.type===`pointerup`&&y(r)&&x(t,Z(t.field,n,r,!0))},E=(e,r)=>{let a=tn[e.key];if(!a)return;if(e.preventDefault(),e.shiftKey&&v)return i(Z(t,n,{...r,side:a},!0));let s={x:r.x+M[a][0],y:r.y+M[a][1]};e.shiftKey&&n.kind===`ground`&&i(X(t,[r,s],n.letter)),y(s)&&f.current?.querySelectorAll(`button`)[s.y*o+s.x]?.focus()},O=({detail:e},r)=>{e===0&&n.kind===`ground`&&i(X(t,[r],n.letter))};return D(`div`,{class:`sengoku-field sengoku-canvas`,style:{"--ratio":u.x/u.y,"--columns":o},children:D(`div`,{children:[D(`img`,{src:d,alt:``,draggable:!1}),D(`svg`,{viewBox:`0 0 ${u.x} ${u.y}`,"aria-hidden":`true`,children:D(`g`,{transform:`translate(${l} ${l}) scale(${c})`,children:[a,m&&D($,{edge:m,feature:n.id,look:`aim`})]})}),D(`fieldset`,{ref:f,"aria-label":j(`sengoku-editor-canvas`),"data-brush":n.kind,style:{inset:`${100*l/u.y}% ${100*l/u.x}%`},onPointerDown:S,onPointerMove:C,onPointerUp:T,onPointerCancel:T,onPointerLeave:()=>h(null),children:L(o*s).map(e=>{let t={x:e%o,y:Math.floor(e/o)};return D(`button`,{type:`button`,"data-cell":I(t),tabIndex:e===Math.min(g,o*s-1)?0:-1,"aria-label":r(t),onKeyDown:e=>E(e,t),onClick:e=>O(e,t),onFocus:()=>_(e)},I(t))})})]})})}function rn({features:e}){let{document:t,set:n}=i(),r=y(t,[`field`]),a=z(r),[o,s]=[a[0]?.length??0,a.length],c=(i,a)=>{n([`field`],ue(r,e,i,a));for(let e of i===`west`?K:[]){let r=u(t,[e,`zone`]).map(e=>e.toUpperCase().charCodeAt(0)-65+a);n([e,`zone`],r.length>0&&r.every(e=>e>=0)?r.map(F):void 0)}};return D(k,{children:[D(`p`,{"aria-live":`polite`,children:j(`sengoku-editor-size-now`,{columns:o,rows:s})}),D(`div`,{class:`sengoku-pair`,children:[`west`,`east`,`north`,`south`].map(e=>{let[t,n]=e===`west`||e===`east`?[o,N]:[s,P],r=j(`sengoku-editor-grow`,{side:e});return D(`div`,{class:`field`,children:[D(`span`,{children:r}),D(`div`,{class:`stepper`,children:[D(E,{icon:`minus`,label:j(`less`,{label:r}),disabled:t<=n.least,onClick:()=>c(e,-1)}),D(E,{icon:`plus`,label:j(`more`,{label:r}),disabled:t>=n.most,onClick:()=>c(e,1)})]})]},e)})})]})}function an({survey:e}){let{document:t}=i(),n=z(y(t,[`field`])),r=n[0]?.length??0;return D(k,{children:[K.map((n,i)=>D(l,{path:[n],children:[D(`h3`,{class:`sengoku-seat ${n}`,children:x(t,[n,`name`])??e.camps[i]?.name}),D(a,{path:[n,`home_columns`],label:j(`sengoku-editor-home`),usual:e.camps[i]?.home_columns,min:1,max:r-1}),D(on,{path:[n,`zone`],labels:[j(`sengoku-editor-first-line`),j(`sengoku-editor-second-line`)],usual:e.camps[i]?.zone??[],options:L(r).map(F)})]},n)),D(`h3`,{children:j(`sengoku-editor-zone-rows`)}),D(on,{path:[`field`,`zone_rows`],labels:[j(`sengoku-editor-first-row`),j(`sengoku-editor-last-row`)],usual:e.zone_rows,options:L(n.length).map(e=>e+1)})]})}function on({path:e,labels:t,usual:n,options:r}){let{document:a,set:o}=i(),s=e=>typeof e==`number`?e:String(e).toUpperCase(),c=n.map((t,n)=>s(g(a,e)[n]??t)),u=t=>o(e,t.join()===n.join()?void 0:t);return D(l,{path:e,deep:!0,children:D(`div`,{class:`sengoku-pair`,children:c.map((e,n)=>D(C,{label:t[n]??``,value:e,options:[...new Set([...r,e])].map(e=>({value:e,label:String(e)})),onChange:e=>u(c.with(n,e))},n))})})}function sn(e,{grounds:t,features:n}){let r=z(e),i=new Map;for(let{value:t,label:r}of n)for(let n of H(e,t).flatMap(e=>Y.includes(t)?e:[e,W(e)])){let e=j(`sengoku-editor-edge-at`,{feature:r,side:n.side});i.set(I(n),[...i.get(I(n))??[],e])}return e=>{let n=t.find(({letter:t})=>t===r[e.y]?.[e.x]);return[I(e),n?.label??`?`,...i.get(I(e))??[]].join(`, `)}}function cn(e,t){let n=V(t);return n[0]?`${n.filter((e,t)=>t===0||t===n.length-1).map(I).join(`–`)}: ${j(`sengoku-editor-edge-at`,{feature:e,side:n[0].side})}`:`${e}: ${JSON.stringify(t)}`}function ln({document:e,set:t,faults:n,survey:r}){let i=()=>{let n=e=>r.grounds.some(t=>t.letter===e)?e:`.`;t([`field`,`map`],B(z(y(e,[`field`])).map(e=>e.map(n))))},a=r.features.flatMap(({value:n,label:r})=>{let i=g(e,[`field`,n]),a=Array.isArray(h(e,[`field`,n]));return i.map((e,o)=>({path:a?[`field`,n,o]:[`field`,n],title:cn(r,e),mend:()=>t([`field`,n],i.length>1?i.toSpliced(o,1):void 0)}))}),s=e=>n.some(t=>p(t.path,e)),c=[{path:[`field`,`map`],title:j(`sengoku-editor-map`),action:j(`sengoku-editor-redraw`),mend:i},...a.map(e=>({...e,action:j(`editor-remove`)}))];return D(k,{children:c.filter(({path:e})=>s(e)).map(({path:e,title:t,action:n,mend:r})=>D(`div`,{class:`notice bad sengoku-mend`,"data-path":JSON.stringify(e),tabIndex:-1,children:[D(`div`,{children:[D(`b`,{children:t}),D(o,{path:e,deep:!0})]}),D(E,{onClick:r,children:n})]},e.join()))})}var un=999999,dn=3e5,er=[`name`,`units`,`characters`,`points`,`shields`,`hidden`],tr={words:[{en:`sengoku-editor-random = Or let the dice draw a field and two armies:
sengoku-editor-seed = Seed
sengoku-editor-any-season = Any
sengoku-editor-generate = Generate
sengoku-editor-generating = Bots are playing the sketches to find a fair one. It takes from a few seconds to a minute.

## The field

sengoku-editor-field = Field
sengoku-editor-canvas = The field. The arrow keys move over it
sengoku-editor-cells = Cells
sengoku-editor-edges = Edges
sengoku-editor-hand = Scroll
sengoku-editor-rubber = Clear an edge
sengoku-editor-how-ground = Press a cell, or drag over several.
sengoku-editor-how-edge = Draw along the lines between cells. A single press puts it on the nearest edge, or takes it off.
sengoku-editor-how-one-sided = Press or draw just inside the cell that it belongs to. Another press takes it off.
sengoku-editor-how-rubber = Press an edge, or draw along several, to clear them.
sengoku-editor-how-hand = A finger on the map now scrolls it and paints nothing.
sengoku-editor-keys-ground = Keys: arrows move, Enter paints, Shift with an arrow paints on the way.
sengoku-editor-keys-edge = Keys: arrows move, Shift with an arrow works on that side of the cell.
sengoku-editor-edge-at = { $feature } to the { $side }
sengoku-editor-map = The map in the file
sengoku-editor-redraw = Keep it as shown
sengoku-editor-size = Size
sengoku-editor-size-now = { $columns } by { $rows } cells
sengoku-editor-grow = { $side ->
        [west] Western columns
        [east] Eastern columns
        [north] Northern rows
       *[south] Southern rows
    }
sengoku-editor-zones = Deployment and zones
sengoku-editor-home = Columns to deploy in
sengoku-editor-first-line = First line
sengoku-editor-second-line = Second line
sengoku-editor-zone-rows = Rows of both zones
sengoku-editor-first-row = From row
sengoku-editor-last-row = To row

## The armies

sengoku-editor-armies = Armies
sengoku-editor-side-name = The side’s name
sengoku-editor-points = Starting points
sengoku-editor-shields = Most units with shields
sengoku-editor-hidden = Most hidden units
sengoku-editor-units = Units: { $count }
sengoku-editor-add-unit = Add a unit
sengoku-editor-type = Type
sengoku-editor-unit-name = Its own name
sengoku-editor-count = How many such units
sengoku-editor-figures = { $figures ->
        [one] { $figures } figure
       *[other] { $figures } figures
    }
sengoku-editor-characters = Characters
sengoku-editor-add-character = Add a character
sengoku-editor-new-character = Samurai
sengoku-editor-new-commander = Daimyo
sengoku-editor-character-name = Name
sengoku-editor-commander = Commander
sengoku-editor-player = A player’s character: adds to a unit’s morale
sengoku-editor-adviser = Adviser: can be consulted
sengoku-editor-standard_bearer = Great standard-bearer
sengoku-editor-deputy = Deputy: can command in the commander’s place
sengoku-editor-penalty = The deputy’s penalty to the roll

## The battle

sengoku-editor-battle = Battle
sengoku-editor-house = House rules
sengoku-editor-title = Title
sengoku-editor-about = What the players are told
sengoku-editor-season = Season
sengoku-editor-weather = Weather
sengoku-editor-rolled = Rolled each turn
sengoku-editor-defender = Who defends
sengoku-editor-meeting = Nobody: a meeting battle
sengoku-editor-turns = Turns
sengoku-editor-secret_lists = Army lists are secret
sengoku-editor-campaign = A campaign battle: conceding needs the enemy’s consent
sengoku-editor-hints = Show hints for newcomers
`,ru:`sengoku-editor-random = Или доверьте поле и оба войска жребию:
sengoku-editor-seed = Число жребия
sengoku-editor-any-season = Любое
sengoku-editor-generate = Составить
sengoku-editor-generating = Боты разыгрывают наброски, чтобы найти честный. Это займёт от нескольких секунд до минуты.

## The field

sengoku-editor-field = Поле
sengoku-editor-canvas = Поле. По клеткам ведут стрелки
sengoku-editor-cells = Клетки
sengoku-editor-edges = Границы клеток
sengoku-editor-hand = Прокрутка
sengoku-editor-rubber = Очистить границу
sengoku-editor-how-ground = Нажмите на клетку или проведите по нескольким.
sengoku-editor-how-edge = Ведите по линиям между клетками. Одно нажатие рисует на ближайшей границе, повторное стирает.
sengoku-editor-how-one-sided = Нажмите или проведите у края клетки, с её внутренней стороны. Повторное нажатие стирает.
sengoku-editor-how-rubber = Нажмите на границу или проведите по нескольким, чтобы очистить их.
sengoku-editor-how-hand = Теперь палец прокручивает карту и ничего не рисует.
sengoku-editor-keys-ground = Клавиши: стрелки — перейти, Enter — закрасить, Shift со стрелкой — красить на ходу.
sengoku-editor-keys-edge = Клавиши: стрелки — перейти, Shift со стрелкой — изменить эту сторону клетки.
sengoku-editor-edge-at = { $feature } { $side ->
        [west] на западе
        [east] на востоке
        [north] на севере
       *[south] на юге
    }
sengoku-editor-map = Карта в файле
sengoku-editor-redraw = Оставить, как показано
sengoku-editor-size = Размер
sengoku-editor-size-now = В клетках: { $columns } на { $rows }
sengoku-editor-grow = { $side ->
        [west] Столбцы на западе
        [east] Столбцы на востоке
        [north] Ряды на севере
       *[south] Ряды на юге
    }
sengoku-editor-zones = Расстановка и зоны
sengoku-editor-home = Столбцов для расстановки
sengoku-editor-first-line = Первая линия
sengoku-editor-second-line = Вторая линия
sengoku-editor-zone-rows = Ряды обеих зон
sengoku-editor-first-row = С ряда
sengoku-editor-last-row = По ряд

## The armies

sengoku-editor-armies = Войска
sengoku-editor-side-name = Название стороны
sengoku-editor-points = Начальные очки
sengoku-editor-shields = Предел отрядов со щитами
sengoku-editor-hidden = Предел скрытых отрядов
sengoku-editor-units = Отряды: { $count }
sengoku-editor-add-unit = Добавить отряд
sengoku-editor-type = Тип
sengoku-editor-unit-name = Собственное название
sengoku-editor-count = Таких отрядов
sengoku-editor-figures = { $figures ->
        [one] { $figures } фигурка
        [few] { $figures } фигурки
       *[other] { $figures } фигурок
    }
sengoku-editor-characters = Персонажи
sengoku-editor-add-character = Добавить персонажа
sengoku-editor-new-character = Самурай
sengoku-editor-new-commander = Даймё
sengoku-editor-character-name = Имя
sengoku-editor-commander = Полководец
sengoku-editor-player = Персонаж игрока: поднимает боевой дух отряда
sengoku-editor-adviser = Советник: с ним можно совещаться
sengoku-editor-standard_bearer = Великий знаменосец
sengoku-editor-deputy = Заместитель: может командовать вместо полководца
sengoku-editor-penalty = Штраф заместителя к броску

## The battle

sengoku-editor-battle = Битва
sengoku-editor-house = Домашние правила
sengoku-editor-title = Название
sengoku-editor-about = Вводная для игроков
sengoku-editor-season = Время года
sengoku-editor-weather = Погода
sengoku-editor-rolled = По броску каждый ход
sengoku-editor-defender = Кто обороняется
sengoku-editor-meeting = Никто: встречный бой
sengoku-editor-turns = Число ходов
sengoku-editor-secret_lists = Состав войск — тайна
sengoku-editor-campaign = Битва в кампании: сдаться можно лишь с согласия противника
sengoku-editor-hints = Показывать подсказки новичкам
`}],blank(){let e={units:[`ashigaru-spears`],characters:[{name:j(`sengoku-editor-new-commander`),commander:!0,war:3,calm:2,passion:2,management:3}]},t={map:B(z({}))};return{ruleset:`sengoku`,title:j(`editor-new-title`),field:t,west:e,east:e}},sections:[{id:`field`,paths:[[`field`],...K.map(e=>[e])],Component:function(e){let{document:t,set:n,faults:r}=e,[i,a]=[q(t),et(t)],[o,s]=w(`forest`);if(!i||!a.value)return D(re,{problems:a.problems});let c=y(t,[`field`]),u=i.features.map(({value:e})=>e),d=[...i.grounds.map(({value:e,label:t,letter:n})=>({kind:`ground`,id:e,label:t,letter:n})),{kind:`hand`,id:`hand`,label:j(`sengoku-editor-hand`)},...i.features.map(({value:e,label:t})=>({kind:`edge`,id:e,label:t})),{kind:`rubber`,id:`rubber`,label:j(`sengoku-editor-rubber`),features:u}],f=d.find(({id:e})=>e===o)??{kind:`hand`,id:`hand`},p=(e,...t)=>D(ee,{label:e,value:o,onChange:s,options:d.filter(({kind:e})=>t.includes(e)).map(({id:e,label:t,kind:n})=>({value:e,label:D(k,{children:[D(`i`,{class:`sengoku-swatch ${n}`,"data-paint":e}),t]})}))}),m=r.filter(({path:e})=>e[0]===`field`&&u.includes(String(e[1])));return D(`div`,{class:`sengoku-studio`,children:[D(`div`,{class:`sengoku-palette stack tight`,children:[p(j(`sengoku-editor-cells`),`ground`,`hand`),p(j(`sengoku-editor-edges`),`edge`,`rubber`)]}),D(l,{path:[`field`],class:`sengoku-easel stack tight`,children:[D(nn,{terrain:a.value.terrain,field:c,brush:f,describe:sn(c,i),onChange:(e,t)=>n([`field`],e,t),children:[D(dt,{drawn:a.value.field,field:c,survey:i}),m.map(({path:e})=>V(h(t,e)).map((e,t)=>D($,{edge:e,feature:``,look:`bad`},t)))]}),D(`p`,{class:`faint`,children:[j(`sengoku-editor-how-${Y.includes(o)?`one-sided`:f.kind}`),` `,f.kind!==`hand`&&D(`span`,{class:`sengoku-keys`,children:j(`sengoku-editor-keys-${f.kind===`ground`?`ground`:`edge`}`)})]}),D(ln,{...e,survey:i})]}),D(`div`,{class:`stack`,children:[D(O,{title:j(`sengoku-editor-size`),children:D(rn,{features:u})}),D(O,{title:j(`sengoku-editor-zones`),children:D(an,{survey:i})})]})]})}},{id:`armies`,paths:K.flatMap(e=>er.map(t=>[e,t])),Component:function({document:e}){let t=q(e);return t?D(`div`,{class:`editor-columns`,children:K.map((e,n)=>{let r=t.camps[n];return D(O,{title:D(`span`,{class:`sengoku-seat ${e}`,children:r?.name}),children:[D(c,{path:[e,`name`],label:j(`sengoku-editor-side-name`),usual:r?.name}),D(rt,{seat:e,side:n,survey:t}),D(at,{seat:e}),D(`div`,{class:`editor-numbers`,children:[D(a,{path:[e,`points`],label:j(`sengoku-editor-points`),usual:0,max:99}),D(a,{path:[e,`shields`],label:j(`sengoku-editor-shields`),usual:r?.shields,max:99}),D(a,{path:[e,`hidden`],label:j(`sengoku-editor-hidden`),usual:r?.hidden,max:99})]})]},e)})}):null}},{id:`battle`,paths:[[]],Component:function({document:e}){let[t,r]=[q(e),S(`sengoku`,`menu`,{}).value];if(!t||!r)return null;let i=K.map((n,r)=>{let[i,a]=[t.camps[r]?.name??n,x(e,[n,`name`])];return{value:n,label:a?`${a} (${i})`:i}});return D(`div`,{class:`editor-columns`,children:[D(O,{children:[D(c,{path:[`title`],label:j(`sengoku-editor-title`)}),D(c,{path:[`about`],label:j(`sengoku-editor-about`),long:!0}),D(o,{path:[]})]}),D(O,{children:[D(`div`,{class:`grid`,children:[D(n,{path:[`season`],label:j(`sengoku-editor-season`),options:t.seasons,usual:`spring`}),D(n,{path:[`weather`],label:j(`sengoku-editor-weather`),options:[...r.weathers,{value:`rolled`,label:j(`sengoku-editor-rolled`)}],usual:`clear`}),D(n,{path:[`defender`],label:j(`sengoku-editor-defender`),options:i,none:j(`sengoku-editor-meeting`)}),D(a,{path:[`turns`],label:j(`sengoku-editor-turns`),usual:t.turns,min:1,max:30})]}),D(`div`,{children:[`secret_lists`,`campaign`,`hints`].map(e=>D(s,{path:[e],label:j(`sengoku-editor-${e}`)},e))})]})]})}},t(`types`,`options`,`house`)],Starter:function({open:e}){let[t,n]=w(()=>Math.floor(Math.random()*1e3)),[r,i]=w(``),a=q({})?.seasons??[],o=ie(),s=async()=>{let n={seed:t,season:r||void 0};await e(await ne.calculate(`sengoku`,`generate`,n,{patienceMs:dn}))};return D(k,{children:[D(`p`,{class:`faint`,children:j(`sengoku-editor-random`)}),D(`div`,{class:`row`,children:[D(se,{label:j(`sengoku-editor-seed`),value:t,min:0,max:un,onChange:n}),D(C,{label:j(`sengoku-editor-season`),value:r,options:[{value:``,label:j(`sengoku-editor-any-season`)},...a],onChange:i})]}),D(E,{icon:`die`,disabled:o.busy,onClick:()=>o.run(s),children:j(`sengoku-editor-generate`)}),o.busy&&D(te,{children:j(`sengoku-editor-generating`)}),D(re,{problems:o.problems})]})}};export{tr as default};
import{i as e,o as t,r as n,t as r}from"./kit-DkYTI1B1.js";import{a as i,d as a,f as o,i as s,l as c,o as l,r as u,u as d}from"./editor-DsA3KY66.js";import{a as f,c as p,d as m,f as h,g,h as _,l as v,m as y,o as ee,p as b,s as x,u as S}from"./work--q67s4G9.js";import{t as te}from"./kit-DHeGM9IH.js";import{f as ne,h as re,n as ie,t as ae,u as oe}from"./ground-DO4KN3y1.js";import{An as se,At as ce,Et as C,Fn as w,Nn as T,Tt as E,Wt as D,an as le,ct as O,dt as ue,jt as k,ln as de,lt as et,on as tt,st as nt,yn as A}from"./index-CHfj0Lru.js";var j={north:[0,-1],east:[1,0],south:[0,1],west:[-1,0]},M=e=>String.fromCharCode(65+e),N=({x:e,y:t})=>`${M(e)}${t+1}`,P=e=>Array.from({length:e},(e,t)=>t),F=new Map,I=new Map,L=e=>b(e,[`map`])??``,R=e=>F.get(L(e))??[],rt=(e,t)=>P(t).map(()=>P(e).map(()=>`.`));function z(e){let t=(t,n)=>`${t.padStart(String(e.length).length)} ${n.join(` `)}
`,n=t(``,P(e[0]?.length??0).map(M))+e.map((e,n)=>t(`${n+1}`,e)).join(``);return F.set(n,e),n}var B=e=>typeof e==`string`&&I.get(e)||[];function V(e,t){return p(e,[t]).flatMap(B)}var H=e=>`${N(e)} ${e.side}`;function U({x:e,y:t,side:n}){return{x:e+j[n][0],y:t+j[n][1],side:{north:`south`,east:`west`,south:`north`,west:`east`}[n]}}function W(e,t,n){let r=V(e,t),i=n(r);if(i.map(H).join()===r.map(H).join())return e;let a=new Set(i.map(H)),o=[...i.toSorted((e,t)=>e.y-t.y||e.x-t.x).flatMap(e=>{let[t,n]=e.side===`east`||e.side===`west`?[0,1]:[1,0],r=r=>({...e,x:e.x+r*t,y:e.y+r*n}),i=0;for(;a.delete(H(r(i)));)i++;if(i===0)return[];let o=i===1?H(e):`${N(e)}-${H(r(i-1))}`;return I.set(o,P(i).map(r)),o}),...p(e,[t]).filter(e=>B(e).length===0)];return{...e,[t]:o.length>0?o:void 0}}function it(e,t,n,r){let i=R(e),[a,o]=[(i[0]?.length??0)+r*Math.abs(j[n][0]),i.length+r*Math.abs(j[n][1])],[s,c]=[n===`west`?r:0,n===`north`?r:0],l=P(o).map(e=>P(a).map(t=>i[e-c]?.[t-s]??`.`)),u=e=>e.map(({x:e,y:t,side:n})=>({x:e+s,y:t+c,side:n})).filter(({x:e,y:t})=>l[t]?.[e]),d=p(e,[`zone_rows`]).map(e=>typeof e==`number`?Math.min(o,Math.max(1,e+c)):e),f={...e,map:z(l),zone_rows:d.length>0?d:void 0};return t.reduce((e,t)=>W(e,t,u),f)}var G=[`west`,`east`],at=60;function K(e){let{season:t,types:n}=e,r=R(h(e,[`field`])),i={document:{season:t,types:n,field:{map:r[0]&&z(rt(r[0].length,r.length))}},comments:[]};return te(`sengoku`,`survey`,i)}function ot(e){let t=h(e,[`field`]),n=G.map(t=>{let{home_columns:n,zone:r}=h(e,[t]);return[t,{home_columns:n,zone:r}]}),{season:r,defender:i}=e,a={season:r,defender:i,field:t,...Object.fromEntries(n)};return tt(async e=>{let n=await de.calculate(`sengoku`,`field-picture`,{document:a,comments:[]},{signal:e});return function(e,t){F.set(L(e),t.grid);for(let[e,n]of Object.entries(t.runs))I.set(e,n)}(t,n),{terrain:n,field:t}},a,at)}var st=[`skill`,`equipment`,`morale`,`discipline`],ct=[`war`,`calm`,`passion`,`management`,`charisma`],q=20,lt=`chosen`;function J(e,t){return b(e,[t,`units`])===lt}function ut({seat:e,survey:{types:t}}){let{document:n,set:r}=o(),s=J(n,e);return D(w,{children:[D(ue,{label:A(`sengoku-editor-chosen`),value:s,onChange:n=>r([e,`units`],n?lt:[t[0]?.id??``])}),D(i,{path:[e,`budget`],label:A(`sengoku-budget`),usual:s?re:void 0,min:1,max:ne}),s&&D(a,{path:[e,`limits`],children:[D(`p`,{class:`faint`,children:A(`sengoku-editor-limits`)}),D(`div`,{class:`editor-numbers`,children:t.map(({id:t,name:n})=>D(i,{path:[e,`limits`,t],label:n,usual:24,max:24},t))})]})]})}function dt({seat:e,side:n,survey:{types:r}}){let{document:i}=o(),a=e=>b(i,e)??b(i,[...e,`type`]),s=e=>r.find(({id:t})=>t.toLowerCase()===a(e)?.toLowerCase()),c=e=>S(i,[...e,`count`])??1,l=e=>{let[t,r]=[s(e),v(i,[...e,`name`])],o=S(i,[...e,`figures`])??t?.figures;return{icon:D(`svg`,{class:`sengoku-sample`,viewBox:`-42 -42 84 84`,"aria-hidden":`true`,dangerouslySetInnerHTML:{__html:t?.looks[n]??``}}),title:`${r??t?.name??a(e)??`?`}${c(e)===1?``:` × ${c(e)}`}`,about:[r&&t?.name,o&&A(`sengoku-editor-figures`,{figures:o})].filter(Boolean).join(`, `)}},u=x(i,[e,`units`]).reduce((e,t)=>e+c(t),0);return D(w,{children:[D(`h3`,{children:A(`sengoku-editor-units`,{count:u})}),D(t,{path:[e,`units`],describe:l,add:A(`sengoku-editor-add-unit`),fresh:()=>r[0]?.id??``,children:e=>D(en,{path:e,types:r,type:s(e)})})]})}function en({path:e,types:t,type:n}){let r=o(),a=y(r.document,e),u=ee(a)?a:{type:a},d={...r,document:h(_(r.document,e,u),[]),set(t,n,i){let a=h(_(u,t.slice(e.length),n),[]);r.set(e,Object.keys(a).length===1&&b(a,[`type`])||a,i)}},f=t.map(({id:e,name:t})=>({value:e,label:t}));return D(c,{value:d,children:[D(l,{path:[...e,`type`],label:A(`sengoku-editor-type`),options:f}),D(s,{path:[...e,`name`],label:A(`sengoku-editor-unit-name`),usual:n?.name}),D(`div`,{class:`editor-numbers`,children:[D(i,{path:[...e,`count`],label:A(`sengoku-editor-count`),usual:1,min:1,max:125}),D(i,{path:[...e,`figures`],label:A(`sengoku-figures`),usual:n?.figures,min:1,max:99}),st.map(t=>D(i,{path:[...e,t],label:A(`sengoku-${t}`),usual:n?.[t],max:q},t)),D(i,{path:[...e,`fatigue`],label:A(`sengoku-fatigue`),usual:0,max:q}),D(i,{path:[...e,`experience`],label:A(`sengoku-editor-experience`),usual:0,max:99})]})]})}function tn({seat:e}){let{document:n,set:r}=o(),c=x(n,[e,`characters`]),l=(e,t)=>y(n,[...e,t])===!0,d=e=>l(e,`deputy`)||y(n,[...e,`penalty`])!==void 0,p=e=>{let t=[`commander`,`deputy`,`adviser`,`standard_bearer`].filter(t=>t===`deputy`?d(e):l(e,t)).map(e=>A(`sengoku-role-${e.replace(`_`,`-`)}`)).join(`, `);return{title:v(n,[...e,`name`])??`?`,about:t}},m=()=>({name:f(A(`sengoku-editor-new-character`),c.map(e=>p(e).title),` `),commander:c.length===0||void 0}),h=(e,t)=>{r([...e,`deputy`],t||void 0),r([...e,`penalty`],void 0)};return D(w,{children:[D(`h3`,{children:A(`sengoku-editor-characters`)}),D(t,{path:[e,`characters`],describe:p,add:A(`sengoku-editor-add-character`),fresh:m,children:e=>D(w,{children:[D(s,{path:[...e,`name`],label:A(`sengoku-editor-character-name`)}),D(`div`,{class:`editor-numbers`,children:ct.map(t=>D(i,{path:[...e,t],label:A(`sengoku-${t}`),usual:0,max:q},t))}),D(`div`,{children:[D(u,{path:[...e,`commander`],label:A(`sengoku-editor-commander`)}),D(u,{path:[...e,`player`],label:A(`sengoku-editor-player`),usual:l(e,`commander`)}),D(u,{path:[...e,`adviser`],label:A(`sengoku-editor-adviser`)}),D(u,{path:[...e,`standard_bearer`],label:A(`sengoku-editor-standard_bearer`)}),D(a,{path:[...e,`deputy`],children:D(ue,{label:A(`sengoku-editor-deputy`),value:d(e),onChange:t=>h(e,t)})})]}),d(e)&&D(i,{path:[...e,`penalty`],label:A(`sengoku-editor-penalty`),usual:l(e,`deputy`)?0:void 0,max:q})]})})]})}var nn=[[`river`,`great_river`],[`ford`,`bridge`],[`fence`,`rampart`]],Y=e=>e.kind===`edge`&&e.oneSided;function X(e,t,n){let r=structuredClone(R(e));for(let{x:e,y:i}of t)r[i]?.[e]&&(r[i][e]=n);return{...e,map:z(r)}}function Z(e,t,n,r){let i=function(e,t){let n=[e,...t?[]:[U(e)]].map(H);return e=>n.includes(H(e))}(n,Y(t)),a=(e,t)=>W(e,t,e=>e.filter(e=>!i(e)));return t.kind===`rubber`?t.features.reduce(a,e):V(e,t.id).some(i)?r?a(e,t.id):e:W((nn.find(e=>e.includes(t.id))??[]).reduce(a,e),t.id,e=>[...e,n])}var Q=({x:e,y:t})=>({x:Math.floor(e),y:Math.floor(t)});function rn(e){let{x:t,y:n}=Q(e),[r,i]=[e.x-t-.5,e.y-n-.5];return{x:t,y:n,side:Math.abs(r)>Math.abs(i)?r>0?`east`:`west`:i>0?`south`:`north`}}function an(e,t){let n=Math.ceil(Math.hypot(t.x-e.x,t.y-e.y)*8)||1,r=(r,i)=>e[i]+(t[i]-e[i])*(r+1)/n;return P(n).map(e=>({x:r(e,`x`),y:r(e,`y`)}))}var on=.65,sn=class{corner;last;constructor(e){this.corner={x:Math.round(e.x),y:Math.round(e.y)}}reach(e){let[t,n]=[e.x-this.corner.x,e.y-this.corner.y];if(Math.max(Math.abs(t),Math.abs(n))<on)return[];let{x:r,y:i}=this.corner,a=Math.abs(t)>Math.abs(n);this.corner=a?{x:r+Math.sign(t),y:i}:{x:r,y:i+Math.sign(n)};let o={x:Math.min(r,this.corner.x),y:Math.min(i,this.corner.y),side:a?`north`:`west`},s=[o,U(o)].find(({side:e})=>e===this.last?.side);return this.last=s??((a?n:t)<0?U(o):o),[this.last]}};function $({edge:e,feature:t,inset:n,look:r=``}){let[i,a]=j[e.side],o=n?.42:.5,[s,c]=[e.x+.5+i*o,e.y+.5+a*o],l=`M${s-a*.45} ${c-i*.45}l${a*.9} ${i*.9}`;return D(`path`,{class:`sengoku-wet-edge ${r}`,"data-paint":t,d:l})}function cn({drawn:e,field:t,survey:n}){let[r,i]=[R(e),R(t)];if(r.length!==i.length||r[0]?.length!==i[0]?.length)return null;let a=(e,t,n)=>{let r=new Set(V(t,n).map(H));return V(e,n).filter(e=>!r.has(H(e)))};return D(w,{children:[i.map((e,t)=>e.map((e,i)=>{let a=e!==r[t]?.[i]&&n.grounds.find(t=>t.letter===e);return a&&D(`rect`,{class:`sengoku-wet-cell`,"data-paint":a.value,x:i,y:t,width:1,height:1},i)})),n.features.map(({value:n})=>a(e,t,n).map((e,t)=>D($,{edge:e,feature:`rubber`},t))),n.features.map(({value:n,one_sided:r})=>a(t,e,n).map((e,t)=>D($,{edge:e,feature:n,inset:r},t)))]})}var ln=.3,un={ArrowUp:`north`,ArrowRight:`east`,ArrowDown:`south`,ArrowLeft:`west`};function dn({terrain:e,field:t,brush:n,describe:r,onChange:i,children:a}){let{columns:o,rows:s,cell:c,margin:l}=e,u=se(null),d=se(null),[f,p]=T(null),[m,h]=T(0),g=n.kind===`edge`||n.kind===`rubber`,_=({x:e,y:t})=>e>=0&&e<o&&t>=0&&t<s,v=t=>ie(t,e),y=(e,t)=>{e.field=t,i(t,e.id)},ee=e=>{e.button===0&&e.isPrimary&&n.kind!==`hand`&&(u.current?.setPointerCapture(e.pointerId),d.current={id:`stroke ${e.timeStamp}`,pointer:e.pointerId,field:t,at:v(e)},n.kind===`ground`&&y(d.current,X(t,[Q(v(e))],n.letter)))},b=e=>{let[t,r]=[d.current,v(e)];if(p(g&&!t&&e.pointerType===`mouse`?rn(r):null),t?.pointer!==e.pointerId)return;let i=an(t.at,r);if(n.kind===`ground`)y(t,X(t.field,i.map(Q),n.letter));else{if(!t.tracer&&Math.hypot(r.x-t.at.x,r.y-t.at.y)<ln)return;t.tracer??=new sn(t.at);let e=i.flatMap(e=>t.tracer?.reach(e)??[]).flatMap(e=>[e,U(e)].find(_)??[]);t.drew||=e.length>0,y(t,e.reduce((e,t)=>Z(e,n,t,!1),t.field))}t.at=r},x=e=>{let t=d.current;if(t?.pointer!==e.pointerId)return;d.current=null;let r=rn(t.at);g&&!t.drew&&e.type===`pointerup`&&_(r)&&y(t,Z(t.field,n,r,!0))},S=(e,r)=>{let a=un[e.key];if(!a)return;if(e.preventDefault(),e.shiftKey&&g)return i(Z(t,n,{...r,side:a},!0));let s={x:r.x+j[a][0],y:r.y+j[a][1]};e.shiftKey&&n.kind===`ground`&&i(X(t,[r,s],n.letter)),_(s)&&u.current?.querySelectorAll(`button`)[s.y*o+s.x]?.focus()},te=({detail:e},r)=>{e===0&&n.kind===`ground`&&i(X(t,[r],n.letter))},ne=D(`g`,{transform:`translate(${l} ${l}) scale(${c})`,children:[a,f&&D($,{edge:f,feature:n.id,inset:Y(n),look:`aim`})]});return D(ae,{terrain:e,look:`sengoku-canvas`,marks:ne,ref:u,"aria-label":A(`sengoku-editor-canvas`),"data-brush":n.kind,onPointerDown:ee,onPointerMove:b,onPointerUp:x,onPointerCancel:x,onPointerLeave:()=>p(null),children:P(o*s).map(e=>{let t={x:e%o,y:Math.floor(e/o)};return D(`button`,{type:`button`,"data-cell":N(t),tabIndex:e===Math.min(m,o*s-1)?0:-1,"aria-label":r(t),onKeyDown:e=>S(e,t),onClick:e=>te(e,t),onFocus:()=>h(e)},N(t))})})}function er({survey:e}){let t=e.features.map(({value:e})=>e),{document:n,set:r}=o(),i=h(n,[`field`]),a=R(i),[s,c]=[a[0]?.length??0,a.length],l=(e,a)=>{r([`field`],it(i,t,e,a));for(let t of e===`west`?G:[]){let e=g(n,[t,`zone`]).map(e=>e.toUpperCase().charCodeAt(0)-65+a);r([t,`zone`],e.length>0&&e.every(e=>e>=0)?e.map(M):void 0)}};return D(w,{children:[D(`p`,{"aria-live":`polite`,children:A(`sengoku-editor-size-now`,{columns:s,rows:c})}),D(`div`,{class:`sengoku-pair`,children:[`west`,`east`,`north`,`south`].map(t=>{let[n,[r=0,i=0]]=t===`west`||t===`east`?[s,e.columns]:[c,e.rows],a=A(`sengoku-editor-grow`,{side:t});return D(`div`,{class:`field`,children:[D(`span`,{children:a}),D(`div`,{class:`stepper`,children:[D(E,{repeats:!0,icon:`minus`,label:A(`less`,{label:a}),disabled:n<=r,onClick:()=>l(t,-1)}),D(E,{repeats:!0,icon:`plus`,label:A(`more`,{label:a}),disabled:n>=i,onClick:()=>l(t,1)})]})]},t)})})]})}function tr({survey:e}){let{document:t}=o(),n=R(h(t,[`field`])),r=n[0]?.length??0;return D(w,{children:[G.map((n,o)=>D(a,{path:[n],children:[D(`h3`,{class:`sengoku-seat ${n}`,children:v(t,[n,`name`])??e.camps[o]?.name}),D(i,{path:[n,`home_columns`],label:A(`sengoku-editor-home`),usual:e.camps[o]?.home_columns,min:1,max:r-1}),D(nr,{path:[n,`zone`],labels:[A(`sengoku-editor-first-line`),A(`sengoku-editor-second-line`)],usual:e.camps[o]?.zone??[],options:P(r).map(M)})]},n)),D(`h3`,{children:A(`sengoku-editor-zone-rows`)}),D(nr,{path:[`field`,`zone_rows`],labels:[A(`sengoku-editor-first-row`),A(`sengoku-editor-last-row`)],usual:e.zone_rows,options:P(n.length).map(e=>e+1)})]})}function nr({path:e,labels:t,usual:n,options:r}){let{document:i,set:s}=o(),c=e=>typeof e==`number`?e:String(e).toUpperCase(),l=n.map((t,n)=>c(p(i,e)[n]??t)),u=t=>s(e,t.join()===n.join()?void 0:t);return D(a,{path:e,deep:!0,children:D(`div`,{class:`sengoku-pair`,children:l.map((e,n)=>D(O,{label:t[n]??``,value:e,options:[...new Set([...r,e])].map(e=>({value:e,label:String(e)})),onChange:e=>u(l.with(n,e))},n))})})}function rr(e,{grounds:t,features:n}){let r=R(e),i=new Map;for(let{value:t,label:r,one_sided:a}of n)for(let n of V(e,t).flatMap(e=>a?e:[e,U(e)])){let e=A(`sengoku-editor-edge-at`,{feature:r,side:n.side});i.set(N(n),[...i.get(N(n))??[],e])}return e=>{let n=t.find(({letter:t})=>t===r[e.y]?.[e.x]);return[N(e),n?.label??`?`,...i.get(N(e))??[]].join(`, `)}}function ir(e,t){let n=B(t);return n[0]?`${n.filter((e,t)=>t===0||t===n.length-1).map(N).join(`–`)}: ${A(`sengoku-editor-edge-at`,{feature:e,side:n[0].side})}`:`${e}: ${JSON.stringify(t)}`}function ar({document:e,set:t,faults:n,stale:r,survey:i}){let a=()=>{let n=e=>i.grounds.some(t=>t.letter===e)?e:`.`;t([`field`,`map`],z(R(h(e,[`field`])).map(e=>e.map(n))))},o=i.features.flatMap(({value:n,label:r})=>{let i=p(e,[`field`,n]),a=Array.isArray(y(e,[`field`,n]));return i.map((e,o)=>({path:a?[`field`,n,o]:[`field`,n],title:ir(r,e),mend:()=>t([`field`,n],i.length>1?i.toSpliced(o,1):void 0)}))}),s=e=>n.some(t=>m(t.path,e)),c=[{path:[`field`,`map`],title:A(`sengoku-editor-map`),action:A(`sengoku-editor-redraw`),mend:a},...o.map(e=>({...e,action:A(`editor-remove`)}))];return D(w,{children:c.filter(({path:e})=>s(e)).map(({path:e,title:t,action:n,mend:i})=>D(`div`,{class:`notice bad sengoku-mend`,"data-path":JSON.stringify(e),tabIndex:-1,children:[D(`div`,{children:[D(`b`,{children:t}),D(d,{path:e,deep:!0})]}),D(E,{disabled:r,onClick:i,children:n})]},e.join()))})}var or=[`plain`,`hills`,`marsh`,`river`],sr=[`drawn`,`bought`,`chosen`],cr=999999,lr=3e5,ur=[`name`,`units`,`characters`,`points`,`shields`,`hidden`,`budget`,`limits`,`unpaid`],dr={words:[{en:`sengoku-editor-random = Or let the dice draw a field and two armies:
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

## Budgets, and the generator’s wishes

sengoku-editor-chosen = The player chooses the units, in secret
sengoku-editor-limits = The most units of each type:
sengoku-editor-experience = Experience
sengoku-editor-country = Country
sengoku-editor-country-any = Any
sengoku-editor-country-plain = A plain
sengoku-editor-country-hills = Hills
sengoku-editor-country-marsh = Marsh
sengoku-editor-country-river = A river border
sengoku-editor-troops = Troops
sengoku-editor-troops-drawn = Drawn by lot
sengoku-editor-troops-bought = Bought with a budget
sengoku-editor-troops-chosen = Left to the players
`,ru:`sengoku-editor-random = Или доверьте поле и оба войска жребию:
sengoku-editor-seed = Номер варианта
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
        [west] Столбцы слева
        [east] Столбцы справа
        [north] Ряды сверху
       *[south] Ряды снизу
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

## Budgets, and the generator’s wishes

sengoku-editor-chosen = Отряды набирает сам игрок, втайне
sengoku-editor-limits = Наибольшее число отрядов каждого типа:
sengoku-editor-experience = Опыт
sengoku-editor-country = Ландшафт
sengoku-editor-country-any = Любой
sengoku-editor-country-plain = Равнина
sengoku-editor-country-hills = Холмы
sengoku-editor-country-marsh = Болота
sengoku-editor-country-river = Пограничная река
sengoku-editor-troops = Отряды
sengoku-editor-troops-drawn = По жребию
sengoku-editor-troops-bought = В пределах бюджета
sengoku-editor-troops-chosen = Наберут игроки
`}],blank(){let e={units:[`ashigaru-spears`],characters:[{name:A(`sengoku-editor-new-commander`),commander:!0,war:3,calm:2,passion:2,management:3}]},t={map:z(rt(9,8))};return{ruleset:`sengoku`,title:A(`editor-new-title`),field:t,west:e,east:e}},sections:[{id:`field`,paths:[[`field`],...G.map(e=>[e])],Component:function(e){let{document:t,set:n,faults:r}=e,i=h(t,[`field`]),{value:o,problems:s}=K(t),c=ot(t),[l,u]=T(`forest`),d=o?.features.map(({value:e})=>e)??[];if(!o||!c.value||!function(e,t){return F.has(L(e))&&t.flatMap(t=>g(e,[t])).every(e=>I.has(e))}(i,d))return D(k,{problems:o?c.problems:s});let f=[...o.grounds.map(({value:e,label:t,letter:n})=>({kind:`ground`,id:e,label:t,letter:n})),{kind:`hand`,id:`hand`,label:A(`sengoku-editor-hand`)},...o.features.map(({value:e,label:t,one_sided:n})=>({kind:`edge`,id:e,label:t,oneSided:n})),{kind:`rubber`,id:`rubber`,label:A(`sengoku-editor-rubber`),features:d}],p=f.find(({id:e})=>e===l)??{kind:`hand`,id:`hand`},m=(e,...t)=>D(nt,{label:e,value:l,onChange:u,options:f.filter(({kind:e})=>t.includes(e)).map(({id:e,label:t,kind:n})=>({value:e,label:D(w,{children:[D(`i`,{class:`sengoku-swatch ${n}`,"data-paint":e}),t]})}))}),_=r.filter(({path:e})=>e[0]===`field`&&d.includes(String(e[1])));return D(`div`,{class:`sengoku-studio`,children:[D(`div`,{class:`sengoku-palette stack tight`,children:[m(A(`sengoku-editor-cells`),`ground`,`hand`),m(A(`sengoku-editor-edges`),`edge`,`rubber`)]}),D(a,{path:[`field`],class:`sengoku-easel stack tight`,children:[D(dn,{terrain:c.value.terrain,field:i,brush:p,describe:rr(i,o),onChange:(e,t)=>n([`field`],e,t),children:[D(cn,{drawn:c.value.field,field:i,survey:o}),_.map(({path:e})=>B(y(t,e)).map((e,t)=>D($,{edge:e,feature:``,look:`bad`},t)))]}),D(`p`,{class:`faint`,children:[A(`sengoku-editor-how-${Y(p)?`one-sided`:p.kind}`),` `,p.kind!==`hand`&&D(`span`,{class:`sengoku-keys`,children:A(`sengoku-editor-keys-${p.kind===`ground`?`ground`:`edge`}`)})]}),D(ar,{...e,survey:o})]}),D(`div`,{class:`stack`,children:[D(C,{title:A(`sengoku-editor-size`),children:D(er,{survey:o})}),D(C,{title:A(`sengoku-editor-zones`),children:D(tr,{survey:o})})]})]})}},{id:`armies`,paths:G.flatMap(e=>ur.map(t=>[e,t])),Component:function({document:e}){let{value:t,problems:r}=K(e);return t?D(`div`,{class:`editor-columns`,children:G.map((r,a)=>{let o=t.camps[a];return D(C,{title:D(`span`,{class:`sengoku-seat ${r}`,children:o?.name}),children:[D(s,{path:[r,`name`],label:A(`sengoku-editor-side-name`),usual:o?.name}),D(ut,{seat:r,survey:t}),!J(e,r)&&D(dt,{seat:r,side:a,survey:t}),D(tn,{seat:r}),D(`div`,{class:`editor-numbers`,children:[D(i,{path:[r,`points`],label:A(`sengoku-editor-points`),usual:0,max:99}),D(i,{path:[r,`shields`],label:A(`sengoku-editor-shields`),usual:o?.shields,max:99}),D(i,{path:[r,`hidden`],label:A(`sengoku-editor-hidden`),usual:o?.hidden,max:99})]}),!J(e,r)&&D(n,{side:a})]},r)})}):D(k,{problems:r})}},{id:`battle`,paths:[[]],Component:function({document:e}){let{value:t,problems:n}=K(e),r=oe();if(!t||!r.value)return D(k,{problems:t?r.problems:n});let a=G.map((n,r)=>{let[i,a]=[t.camps[r]?.name??n,v(e,[n,`name`])];return{value:n,label:a?`${a} (${i})`:i}});return D(`div`,{class:`editor-columns`,children:[D(C,{children:[D(s,{path:[`title`],label:A(`sengoku-editor-title`)}),D(s,{path:[`about`],label:A(`sengoku-editor-about`),long:!0}),D(d,{path:[]})]}),D(C,{children:[D(`div`,{class:`grid`,children:[D(l,{path:[`season`],label:A(`sengoku-editor-season`),options:t.seasons,usual:`spring`}),D(l,{path:[`weather`],label:A(`sengoku-editor-weather`),options:[...r.value.weathers,{value:`rolled`,label:A(`sengoku-editor-rolled`)}],usual:`clear`}),D(l,{path:[`defender`],label:A(`sengoku-editor-defender`),options:a,none:A(`sengoku-editor-meeting`)}),D(i,{path:[`turns`],label:A(`sengoku-editor-turns`),usual:t.turns,min:1,max:30})]}),D(`div`,{children:[`secret_lists`,`campaign`,`hints`].map(e=>D(u,{path:[e],label:A(`sengoku-editor-${e}`)},e))})]})]})}},e(`types`,`options`,`house`)],labels:{...r(`sengoku-`,[`figures`,`skill`,`equipment`,`morale`,`discipline`,`fatigue`,`budget`]),...r(`sengoku-`,[`war`,`calm`,`passion`,`management`,`charisma`]),...r(`sengoku-editor-`,[`title`,`about`,`season`,`weather`,`defender`,`turns`,`map`,`points`]),...r(`sengoku-editor-`,[`shields`,`hidden`,`type`,`count`,`experience`,`characters`,`penalty`]),name:`editor-name`,units:`editor-units`,home_columns:`sengoku-editor-home`,zone:`sengoku-editor-zones`,zone_rows:`sengoku-editor-zone-rows`},Starter:function({open:e}){let[t,n]=T(()=>Math.floor(Math.random()*1e3)),[r,i]=T(``),[a,o]=T(``),[s,c]=T(`drawn`),[l,u]=T(re),d=K({}).value?.seasons??[],f=le(),p=async()=>{let n={seed:t,season:r||void 0,country:a||void 0,budget:s===`drawn`?void 0:l,field_only:s===`chosen`};await e(await de.calculate(`sengoku`,`generate`,n,{patienceMs:lr}))};return D(w,{children:[D(`p`,{class:`faint`,children:A(`sengoku-editor-random`)}),D(`div`,{class:`row`,children:[D(et,{label:A(`sengoku-editor-seed`),value:t,min:0,max:cr,onChange:n}),D(O,{label:A(`sengoku-editor-season`),value:r,options:[{value:``,label:A(`sengoku-editor-any-season`)},...d],onChange:i}),D(O,{label:A(`sengoku-editor-country`),value:a,options:[``,...or].map(e=>({value:e,label:A(`sengoku-editor-country-${e||`any`}`)})),onChange:o}),D(O,{label:A(`sengoku-editor-troops`),value:s,options:sr.map(e=>({value:e,label:A(`sengoku-editor-troops-${e}`)})),onChange:c}),s!==`drawn`&&D(et,{label:A(`sengoku-budget`),value:l,min:500,max:4e3,step:100,onChange:u})]}),D(E,{icon:`die`,disabled:f.busy,onClick:()=>f.run(p),children:A(`sengoku-editor-generate`)}),f.busy&&D(ce,{children:A(`sengoku-editor-generating`)}),D(k,{problems:f.problems})]})}};export{dr as default};
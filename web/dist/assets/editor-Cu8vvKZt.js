const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/editor-MOBTX9d5.js","assets/kit-gXtaDHiE.js","assets/index-ZJbAnryK.js","assets/index-BT3lo9ir.css","assets/work-A6Bs0Yok.js","assets/kit-dWIrwTBU.css","assets/kit-CEIjz2oZ.js","assets/odds-7KUHNzzx.js","assets/unit-kU_toYIR.js","assets/editor-BGxoirHR.js","assets/editor-CyPWr1Bw.js","assets/geometry-DXAmPr0c.js","assets/editor-C7ypihQi.css"])))=>i.map(i=>d[i]);
import{$ as e,A as t,B as n,Ct as r,E as i,Et as a,I as o,J as s,K as c,L as l,P as u,R as d,St as f,Tt as p,V as m,X as h,at as g,dt as _,et as v,gt as y,j as ee,k as b,lt as x,mt as S,n as te,nt as C,pt as w,q as ne,r as re,rt as T,tt as E,wt as D,yt as O,z as k}from"./index-ZJbAnryK.js";import{a as A,begin as j,f as ie,h as M,i as ae,l as N,m as P,n as F,r as I,resume as L,s as R,shelveNew as z,u as B,v as oe,works as se}from"./work-A6Bs0Yok.js";var ce=Object.assign({"../games/d20/editor/index.tsx":()=>E(()=>import(`./editor-MOBTX9d5.js`).then(e=>e.default),__vite__mapDeps([0,1,2,3,4,5,6,7,8])),"../games/ring/editor/index.tsx":()=>E(()=>import(`./editor-BGxoirHR.js`).then(e=>e.default),__vite__mapDeps([9,1,2,3,4,5,6,7])),"../games/sengoku/editor/index.tsx":()=>E(()=>import(`./editor-CyPWr1Bw.js`).then(e=>e.default),__vite__mapDeps([10,1,2,3,4,5,6,7,11,12]))});async function V(e){let[t]=await Promise.all([ce[`../games/${e}/editor/index.tsx`]?.(),v(e)]);return t?.words.forEach(x),t}async function H(e){let t=await g.openScenario(e);/^\/editor\/?$/.test(location.pathname)?j(t):z(t)}function le({library:t}){let i=C(),[a,o]=r();e(w(`editor-title`));let l=async e=>{let t=await c(e);o(t),await H({text:t})};return s(`div`,{class:`stack loose`,children:[s(`div`,{class:`stack`,children:[s(`h1`,{children:w(`editor-title`)}),s(`p`,{class:`lead`,children:w(`editor-lead`)}),s(`div`,{class:`row`,children:s(n,{accept:`.toml,.txt`,onFile:e=>i.run(()=>l(e)),children:w(`editor-import`)})}),s(b,{problems:i.problems,source:a})]}),I.value.length>0&&s(de,{games:t.games}),s(`div`,{class:`grid editor-games`,children:t.games.map(e=>s(ue,{game:e,library:t},e.id))})]})}function ue({game:e,library:t}){let{value:n,problems:r}=T(()=>V(e.id),e.id),i=C(),a=t.scenarios.filter(({ruleset:t})=>t===e.id);return s(l,{title:e.title,children:[n&&s(o,{kind:`primary`,icon:`plus`,onClick:()=>j({document:n.blank(),comments:[]}),children:w(`editor-blank`)}),s(`p`,{class:`faint`,children:w(`editor-built-in`)}),s(`div`,{class:`row`,children:a.map(({id:e,title:t})=>s(o,{onClick:()=>i.run(()=>H({id:e})),children:t},e))}),s(b,{problems:[...r,...i.problems]}),n?.Starter&&s(n.Starter,{open:e=>H({text:e})})]})}function de({games:e}){let[t,n]=r(null),i=new Intl.DateTimeFormat(_.value,{dateStyle:`medium`,timeStyle:`short`}),a=e=>{F(e),se.delete(e),n(null)};return s(l,{title:w(`editor-shelf`),children:[s(`ul`,{class:`list shelf`,children:I.value.map(t=>{let r=ae(t),a=se.get(t)?.draft??r;if(!a)return null;let c=B(a.document,[`title`])??w(`editor-untitled`),l=e.find(e=>e.id===P(a.document,[`ruleset`]));return s(`li`,{children:[s(`div`,{children:[s(`a`,{href:`/editor/${t}`,children:c}),s(`p`,{class:`faint`,children:[l?.title,i.format(r?.changed)].filter(Boolean).join(` · `)})]}),s(o,{kind:`quiet`,icon:`copy`,label:w(`editor-copy-of`,{title:c}),onClick:()=>z(a)}),s(o,{kind:`quiet`,icon:`bin`,label:w(`editor-delete-of`,{title:c}),onClick:()=>n({id:t,title:c})})]},t)})}),s(`p`,{class:`faint`,children:w(`editor-shelf-about`)}),t&&s(u,{title:w(`editor-delete-of`,t),onClose:()=>n(null),children:[s(`p`,{children:w(`editor-delete-about`)}),s(o,{kind:`primary`,onClick:()=>a(t.id),children:w(`editor-delete`)})]})]})}var U=a({document:{},set(){},faults:[],text:``}),W=a(null);function G(){return O(U)}function K(e,t=!0){let{faults:n}=G(),r=t=>t.path.length-Number(t.stray)===e.length;return n.filter(n=>ie(n.path,e)&&(t||r(n)))}function q({path:e,deep:n=!1,id:r}){let i=K(e,n);return i.length===0?null:s(`div`,{class:`editor-faults`,id:r,children:i.map(({message:n,hint:i,missing:a,path:o},c)=>s(`p`,{children:[s(t,{text:r&&a&&o.length===e.length?w(`editor-needed`):n}),i&&s(`small`,{children:s(t,{text:i})})]},c))})}function J(e){return s(`div`,{class:`editor-place ${e.class??`stack tight`}`,"data-path":JSON.stringify(e.path),tabIndex:-1,children:[e.children,s(q,{path:e.path,deep:e.deep})]})}function et(e){let t=[...document.querySelectorAll(`[data-path]`)],n=n=>t.find(({dataset:t})=>t.path===JSON.stringify(e.slice(0,n))),r=e.map((t,r)=>n(e.length-r)).find(Boolean),i=r?.querySelector(`[aria-invalid=true]`)??r;i?.focus({preventScroll:!0}),i?.scrollIntoView({block:`center`})}function Y(e){let{document:t,set:n}=G(),[r,i]=[f(),K(e).length>0];return{value:M(t,e),change:t=>n(e,t),type:t=>n(e,t,r),control:{id:r,"aria-invalid":i,"aria-describedby":i?`${r}-faults`:void 0}}}function X({path:e,label:t,id:n,children:r}){return s(`div`,{class:`editor-place field`,"data-path":JSON.stringify(e),tabIndex:-1,children:[s(`label`,{for:n,children:t}),r,s(q,{path:e,deep:!0,id:`${n}-faults`})]})}function Z(e){return typeof e==`object`?JSON.stringify(e):String(e??``)}function tt(e){let{path:t,label:n,usual:i,min:a=0,max:c=1/0,step:l=1}=e,{value:u,type:d,control:f}=Y(t),[p,m]=r(null),h=typeof u==`number`?u:i,g=e=>{let t=Math.min(c,Math.max(a,h===void 0?a:h+e));d(t===i?void 0:t)},_=e=>{let t=Number(e.replace(`,`,`.`).replace(`−`,`-`)),n=e.trim()===``?void 0:Number.isFinite(t)?t:e;m({text:e,meaning:n}),d(n)};return s(X,{path:t,label:n,id:f.id,children:s(`div`,{class:`stepper`,children:[s(o,{icon:`minus`,label:w(`less`,{label:n}),disabled:(h??c)<=a,onClick:()=>g(-l)}),s(`input`,{...f,inputMode:a<0?`text`:`decimal`,autocomplete:`off`,placeholder:Z(i),value:p&&p.meaning===u?p.text:Z(u),onInput:e=>_(e.currentTarget.value),onBlur:()=>m(null)}),s(o,{icon:`plus`,label:w(`more`,{label:n}),disabled:(h??a)>=c,onClick:()=>g(l)})]})})}function nt({path:e,label:t,usual:n=!1}){let{value:r,change:a}=Y(e);return s(J,{path:e,deep:!0,children:s(i,{label:t,value:typeof r==`boolean`?r:n,onChange:e=>a(e===n?void 0:e)})})}function rt(e){let{path:t,label:n,usual:r=``,none:i}=e,{value:a,change:o,control:c}=Y(t),l=[...i===void 0?[]:[{value:``,label:i}],...e.options],u=a===void 0?r:Z(a),d=l.find(e=>e.value.toLowerCase()===u.toLowerCase());return s(X,{path:t,label:n,id:c.id,children:s(`select`,{...c,value:d?.value??u,onChange:({currentTarget:e})=>o(e.value===r?void 0:e.value),children:[...d?[]:[{value:u,label:u}],...l].map(e=>s(`option`,{value:e.value,children:e.label},e.value))})})}function it({path:e,label:t,usual:n}){let{value:r,type:i,control:a}=Y(e);return s(X,{path:e,label:t,id:a.id,children:s(`input`,{...a,autocomplete:`off`,autocapitalize:`off`,placeholder:n,value:Z(r),onInput:e=>i(e.currentTarget.value||void 0)})})}var at={ru:`Русский`,en:`English`};function ot({path:e,label:t,usual:n,long:r}){let{value:i,change:a,type:c,control:l}=Y(e),u=R(i)?i:null,d=(e,t,i)=>{let a={...l,placeholder:n,value:e,...i};return r?s(`textarea`,{...a,rows:3,onInput:e=>t(e.currentTarget.value)}):s(`input`,{...a,autocomplete:`off`,onInput:e=>t(e.currentTarget.value)})},[f,p]=_.value===`ru`?[`ru`,`en`]:[`en`,`ru`],m=e=>s(`div`,{class:`editor-spelling`,children:[s(`small`,{"aria-hidden":`true`,children:e}),d(P(u??{},[e])??``,t=>c({...u,[e]:t||void 0}),{lang:e,...e===p&&{id:void 0,"aria-label":`${t} (${at[e]})`}})]}),h=B(i,[]);return s(X,{path:e,label:t,id:l.id,children:s(`div`,{class:`editor-name`,children:[s(`div`,{class:`stack tight`,children:[u?m(f):d(Z(i),e=>c(e||void 0),{}),u&&m(p)]}),s(o,{kind:`quiet`,icon:u?`close`:`globe`,label:w(u?`editor-one-language`:`editor-two-languages`,{label:t}),onClick:()=>a(u?h:{[f]:h})})]})})}function st(e){let{path:t,label:n,open:i,usual:a=[]}=e,{value:o,change:c}=Y(t),[l,u]=r(``),f=o===void 0?a:N(o,[]).map(Z),p=[...new Set(f)].filter(t=>!e.options.some(e=>e.value===t)),m=e=>c(e.length===a.length&&e.every(e=>a.includes(e))?void 0:e),h=()=>{l.trim()&&!f.includes(l.trim())&&m([...f,l.trim()]),u(``)};return s(J,{path:t,deep:!0,children:s(`fieldset`,{class:`choice`,children:[s(`legend`,{children:n}),[...e.options,...p.map(e=>({value:e,label:e}))].map(({value:e,label:t})=>s(d,{pressed:f.includes(e),onClick:()=>m(f.includes(e)?f.filter(t=>t!==e):[...f,e]),children:t},e)),i&&s(`input`,{class:`editor-own-word`,"aria-label":w(`editor-own-word-for`,{label:n}),placeholder:w(`editor-own-word`),autocomplete:`off`,autocapitalize:`off`,enterkeyhint:`done`,value:l,onInput:e=>u(e.currentTarget.value),onKeyDown:e=>e.key===`Enter`&&h(),onBlur:h})]})})}function ct({work:e,stale:t}){let{text:n,faults:i}=G(),[a,c]=r(()=>S(A(e.id),null)),u=C(),d=t=>{c(t),y(A(e.id),t)},f=async t=>{e.change(await g.openScenario({text:t})),d(null)};return s(l,{children:[s(`label`,{class:`field`,children:[s(`span`,{children:w(`editor-text-about`)}),s(`textarea`,{class:`editor-source`,"data-own-undo":a!==null||void 0,wrap:`off`,spellcheck:!1,autocapitalize:`off`,readOnly:t&&a===null,value:a??n,onInput:e=>d(e.currentTarget.value)})]}),s(`div`,{class:`row`,children:[a!==null&&s(p,{children:[s(o,{kind:`primary`,disabled:u.busy,onClick:()=>u.run(()=>f(a)),children:w(`editor-apply`)}),s(o,{onClick:()=>d(null),children:w(`editor-drop`)})]}),s(k,{text:a??n,children:w(`editor-copy-text`)})]}),s(b,{problems:a===null?i:u.problems,source:a??n})]})}function lt({where:e,onSeek:n,onClose:r}){let{document:i,set:a,faults:c}=G(),l=({path:e})=>e.map((t,n)=>n>1&&B(i,[...e.slice(0,n),`name`]));return s(u,{title:w(`editor-to-mend`),onClose:r,children:[c.length===0&&s(`p`,{children:w(`editor-sound`)}),s(`div`,{class:`problems`,children:c.map((r,i)=>s(`div`,{class:`stack tight`,children:[s(`button`,{type:`button`,class:`place editor-lead`,onClick:()=>n(r),children:[[e(r),...l(r)].filter(Boolean).join(` › `),` `,s(`code`,{children:r.path.findLast(e=>typeof e==`string`)})]}),s(`p`,{children:s(t,{text:r.message})}),r.hint&&s(`p`,{class:`faint`,children:s(t,{text:r.hint})}),r.stray&&s(o,{icon:`bin`,onClick:()=>a(r.path,void 0),children:w(`editor-remove-key`)})]},i))})]})}var ut=200,Q=`text`;function dt({work:t,library:n}){let{past:i,now:a,future:c}=t.history.value,u=P(a.document,[`ruleset`])?.toLowerCase()??``,d=T(async()=>({ruleset:u,sections:(await V(u))?.sections}),u),f=T(e=>g.proofScenario(a,e),a,ut),p=C(),[{tab:_},v]=h({tab:``}),[y,x]=r(!1),[S,E]=r(null),O=B(a.document,[`title`])??w(`editor-untitled`);e(O),en(t),D(()=>{S&&requestAnimationFrame(()=>{et(S),E(null)})},[S]);let k=d.value?.ruleset===u,A=k&&d.value?.sections||[],j=_===Q?void 0:A.find(({id:e})=>e===_)??A[0],{faults:M=[],text:ae=``}=f.value??{},N={document:a.document,set:t.set,faults:M,text:ae},F=e=>function(e,t){return e.flatMap(e=>e.paths.map(t=>({section:e,start:t}))).filter(({start:e})=>ie(t,e)).sort((e,t)=>t.start.length-e.start.length)[0]?.section}(A,e.path)?.id??Q,I=e=>w(e===Q?`editor-text`:`${u}-editor-${e}`),L=e=>{x(!1),v({tab:F(e)}),E([...e.path])},R=e=>async()=>{let{text:n,faults:r}=await g.proofScenario(t.draft);r.length>0?x(!0):e(n)},z=async()=>{let{text:e}=await g.proofScenario(t.draft),n=O.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join(`-`)??`scenario`;ne(`${n}.toml`,new Blob([e],{type:`application/toml`}))};return s(U,{value:N,children:[s(`div`,{class:`stack editor-bench`,children:[s(`div`,{class:`editor-head`,children:[s(`div`,{children:[s(`a`,{class:`faint`,href:`/editor`,children:w(`editor-shelf`)}),s(`h1`,{children:O})]}),s(`div`,{class:`row`,children:[s(o,{icon:`save`,disabled:p.busy,onClick:()=>p.run(z),children:w(`editor-export`)}),s(o,{disabled:p.busy,onClick:()=>p.run(R(re)),children:w(`editor-study`)}),s(o,{kind:`primary`,disabled:p.busy,onClick:()=>p.run(R(te)),children:w(`editor-start`)})]})]}),t.unsaved.value&&s(m,{tone:`bad`,children:w(`editor-unsaved`)}),s(b,{problems:[p,f,d].find(({problems:e})=>e.length>0)?.problems??[]}),s(`nav`,{class:`editor-tabs`,"aria-label":w(`editor-sections`),children:(k?[...A.map(({id:e})=>e),Q]:[]).map(e=>{let t=M.filter(t=>F(t)===e).length;return s(`button`,{type:`button`,"data-tab":e,"aria-current":e===(j?.id??Q),onClick:()=>v({tab:e}),children:[I(e),t>0&&s(`b`,{title:w(`editor-faults`,{count:t}),children:t})]},e)})}),!n.games.some(({id:e})=>e===u)&&s(l,{children:s(rt,{path:[`ruleset`],label:w(`editor-ruleset`),options:n.games.map(({id:e,title:t})=>({value:e,label:t}))})}),s(W,{value:S,children:[s(ee,{value:u,children:j&&s(j.Component,{...N},j.id)}),!j&&k&&s(ct,{work:t,stale:f.pending})]}),s(`div`,{class:`editor-bar`,children:[s(o,{icon:`undo`,label:w(`editor-undo`),disabled:i.length===0,onClick:t.undo}),s(o,{icon:`redo`,label:w(`editor-redo`),disabled:c.length===0,onClick:t.redo}),s(`div`,{class:`editor-verdict ${M.length>0?`bad`:`good`}`,role:`status`,"aria-busy":f.pending,children:[M.length>0&&s(o,{kind:`quiet`,onClick:()=>x(!0),children:w(`editor-faults`,{count:M.length})}),M.length===0&&f.value&&!f.failure&&w(`editor-sound`)]})]})]}),y&&s(lt,{where:e=>I(F(e)),onSeek:L,onClose:()=>x(!1)})]})}function en(e){D(()=>{let t=t=>{let n=/^[a-z]$/i.test(t.key)?t.key.toUpperCase():t.code.replace(`Key`,``),r=t.target instanceof Element&&t.target.closest(`[data-own-undo]`);(t.ctrlKey||t.metaKey)&&!t.altKey&&!r&&[`Z`,`Y`].includes(n)&&(t.preventDefault(),n===`Y`||t.shiftKey?e.redo():e.undo())};return addEventListener(`keydown`,t),()=>removeEventListener(`keydown`,t)},[e])}var tn=oe({default:()=>$});x({en:`editor-title = Scenario editor
editor-lead = Make a battle of your own: its field, its armies and its rules.
editor-import = Open a scenario file…
editor-blank = Start from blank
editor-built-in = Or change a copy of a built-in scenario:
editor-shelf = Your scenarios
editor-shelf-about = They are saved in this browser at every change. To keep one elsewhere, download its file.
editor-untitled = Untitled
editor-new-title = A new battle
editor-copy-of = Make a copy: { $title }
editor-delete = Delete
editor-delete-of = Delete: { $title }
editor-delete-about = This cannot be undone. Battles that were started from it go on.
editor-missing = This browser has no such scenario
editor-missing-about = A scenario is kept in the browser where it was made. Download its file there, and open it here.

editor-export = Download
editor-study = Test in the lab
editor-start = Start this battle
editor-sections = Parts of the scenario
editor-ruleset = Which game is this scenario for?
editor-undo = Undo
editor-redo = Redo
editor-unsaved = This browser could not save the scenario: its storage is full or switched off. Download the file before
    you close the page.
editor-sound = Ready to play
editor-faults = { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
editor-needed = This must be filled in
editor-to-mend = What to mend
editor-remove-key = Remove this key

editor-text = Text
editor-text-about = The scenario as a TOML file, the same that the command line reads
editor-apply = Apply the text
editor-drop = Drop what I typed
editor-copy-text = Copy

editor-two-languages = { $label }: give it in both languages
editor-one-language = { $label }: keep only one language
editor-own-word = + your own
editor-own-word-for = { $label }: a word of your own
editor-up = Move up
editor-down = Move down
editor-duplicate = Make a copy
editor-remove = Remove
`,ru:`editor-title = Редактор сценариев
editor-lead = Придумайте свою битву: поле, войска и правила.
editor-import = Открыть файл сценария…
editor-blank = С чистого листа
editor-built-in = Или переделайте копию готового сценария:
editor-shelf = Ваши сценарии
editor-shelf-about = Каждая правка сохраняется в этом браузере. Чтобы перенести сценарий, скачайте его файл.
editor-untitled = Без названия
editor-new-title = Новая битва
editor-copy-of = Сделать копию: { $title }
editor-delete = Удалить
editor-delete-of = Удалить: { $title }
editor-delete-about = Вернуть сценарий будет нельзя. Начатые по нему битвы продолжатся.
editor-missing = В этом браузере нет такого сценария
editor-missing-about = Сценарий хранится в том браузере, где его создали. Скачайте там его файл и откройте здесь.

editor-export = Скачать
editor-study = В лабораторию
editor-start = Начать эту битву
editor-sections = Разделы сценария
editor-ruleset = Для какой игры этот сценарий?
editor-undo = Отменить
editor-redo = Повторить
editor-unsaved = Браузер не смог сохранить сценарий: хранилище заполнено или отключено. Скачайте файл, прежде чем закрыть
    страницу.
editor-sound = Можно играть
editor-faults = { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
editor-needed = Это нужно заполнить
editor-to-mend = Что исправить
editor-remove-key = Убрать этот ключ

editor-text = Текст
editor-text-about = Сценарий как файл TOML — тот же, что читает командная строка
editor-apply = Применить текст
editor-drop = Сбросить набранное
editor-copy-text = Копировать

editor-two-languages = { $label }: задать на двух языках
editor-one-language = { $label }: оставить один язык
editor-own-word = + своё
editor-own-word-for = { $label }: своё слово
editor-up = Выше
editor-down = Ниже
editor-duplicate = Сделать копию
editor-remove = Убрать
`});function $({id:e}){let{value:t,problems:n}=T(g.library,null);if(!t)return s(b,{problems:n});if(e===void 0)return s(le,{library:t});let r=L(e);return r?s(dt,{work:r,library:t},e):s(nn,{})}function nn(){return e(w(`editor-missing`)),s(`div`,{class:`centred stack`,children:[s(`h1`,{children:w(`editor-missing`)}),s(`p`,{children:w(`editor-missing-about`)}),s(`a`,{class:`button primary`,href:`/editor`,children:w(`editor-shelf`)})]})}export{rt as a,U as c,W as d,$ as default,G as f,tt as i,q as l,nt as n,it as o,K as p,ot as r,st as s,tn as t,J as u};
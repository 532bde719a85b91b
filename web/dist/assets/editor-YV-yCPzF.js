const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/editor--h2__W6o.js","assets/kit-3rtc_jqv.js","assets/index-BJU1xpS7.js","assets/index-wEgKiIQa.css","assets/work-DKTOZyaC.js","assets/kit-dWIrwTBU.css","assets/kit-D0I8adJR.js","assets/odds-BE9zw-xS.js","assets/unit-vDIvj4Dh.js","assets/editor-CfA8c3eZ.js","assets/editor-BN5jF8_e.js","assets/ground-LF8jVA5H.js","assets/editor-DzsZrDZK.css"])))=>i.map(i=>d[i]);
import{$ as e,At as t,B as n,Dt as r,Et as i,H as a,L as o,M as s,N as c,O as l,Ot as u,U as d,V as f,W as p,X as m,Y as h,Z as g,at as _,gt as v,it as y,j as b,jt as x,kt as ee,lt as S,n as te,nt as C,ot as w,pt as T,rt as E,t as ne,vt as D,wt as O,xt as k,yt as A,z as j}from"./index-BJU1xpS7.js";import{a as M,begin as N,f as P,h as F,i as I,l as L,m as R,n as z,r as B,resume as V,s as re,shelveNew as H,u as U,v as ie,works as ae}from"./work-DKTOZyaC.js";var oe=Object.assign({"../games/d20/editor/index.tsx":()=>y(()=>import(`./editor--h2__W6o.js`).then(e=>e.default),__vite__mapDeps([0,1,2,3,4,5,6,7,8])),"../games/ring/editor/index.tsx":()=>y(()=>import(`./editor-CfA8c3eZ.js`).then(e=>e.default),__vite__mapDeps([9,1,2,3,4,5,6,7])),"../games/sengoku/editor/index.tsx":()=>y(()=>import(`./editor-BN5jF8_e.js`).then(e=>e.default),__vite__mapDeps([10,1,2,3,4,5,6,7,11,12]))});async function se(e){let[t]=await Promise.all([oe[`../games/${e}/editor/index.tsx`]?.(),E(e)]);return t?.words.forEach(T),t}async function W(e){let t=await S.openScenario(e);/^\/editor\/?$/.test(location.pathname)?N(t):H(t)}function ce({library:e}){let t=_(),[n,r]=u();C(D(`editor-title`));let i=async e=>{let t=await h(e);r(t),await W({text:t})};return g(`div`,{class:`stack loose`,children:[g(`div`,{class:`stack`,children:[g(`h1`,{children:D(`editor-title`)}),g(`p`,{class:`lead`,children:D(`editor-lead`)}),g(`div`,{class:`row`,children:g(d,{accept:`.toml,.txt`,onFile:e=>t.run(()=>i(e)),children:D(`editor-import`)})}),g(b,{problems:t.problems,source:n})]}),B.value.length>0&&g(ue,{games:e.games}),g(`div`,{class:`grid editor-games`,children:e.games.map(t=>g(le,{game:t,library:e},t.id))})]})}function le({game:e,library:t}){let{value:r,problems:i}=w(()=>se(e.id),e.id),a=_(),o=t.scenarios.filter(({ruleset:t})=>t===e.id);return g(n,{title:e.title,children:[r&&g(j,{kind:`primary`,icon:`plus`,onClick:()=>N({document:r.blank(),comments:[]}),children:D(`editor-blank`)}),g(`p`,{class:`faint`,children:D(`editor-built-in`)}),g(`div`,{class:`row`,children:o.map(({id:e,title:t})=>g(j,{onClick:()=>a.run(()=>W({id:e})),children:t},e))}),g(b,{problems:[...i,...a.problems]}),r?.Starter&&g(r.Starter,{open:e=>W({text:e})})]})}function ue({games:e}){let[t,r]=u(null),i=new Intl.DateTimeFormat(v.value,{dateStyle:`medium`,timeStyle:`short`}),a=e=>{z(e),ae.delete(e),r(null)};return g(n,{title:D(`editor-shelf`),children:[g(`ul`,{class:`list shelf`,children:B.value.map(t=>{let n=I(t),a=ae.get(t)?.draft??n;if(!a)return null;let o=U(a.document,[`title`])??D(`editor-untitled`),s=e.find(e=>e.id===R(a.document,[`ruleset`]));return g(`li`,{children:[g(`div`,{children:[g(`a`,{href:`/editor/${t}`,children:o}),g(`p`,{class:`faint`,children:[s?.title,i.format(n?.changed)].filter(Boolean).join(` · `)})]}),g(j,{kind:`quiet`,icon:`copy`,label:D(`editor-copy-of`,{title:o}),onClick:()=>H(a)}),g(j,{kind:`quiet`,icon:`bin`,label:D(`editor-delete-of`,{title:o}),onClick:()=>r({id:t,title:o})})]},t)})}),g(`p`,{class:`faint`,children:D(`editor-shelf-about`)}),t&&g(o,{title:D(`editor-delete-of`,t),onClose:()=>r(null),children:[g(`p`,{children:D(`editor-delete-about`)}),g(j,{kind:`primary`,onClick:()=>a(t.id),children:D(`editor-delete`)})]})]})}var G=x({document:{},set(){},faults:[],text:``,stale:!0});function K(){return O(G)}function q(e,t=!0){let{faults:n}=K(),r=t=>t.path.length-Number(t.stray)===e.length;return n.filter(n=>P(n.path,e)&&(t||r(n)))}function J({path:e,deep:t=!1,id:n}){let r=q(e,t);return r.length===0?null:g(`div`,{class:`editor-faults`,id:n,children:r.map(({message:t,hint:r,missing:i,path:a},o)=>g(`p`,{children:[g(s,{text:n&&i&&a.length===e.length?D(`editor-needed`):t}),r&&g(`small`,{children:g(s,{text:r})})]},o))})}function Y(e){return g(`div`,{class:`editor-place ${e.class??`stack tight`}`,"data-path":JSON.stringify(e.path),tabIndex:-1,children:[e.children,g(J,{path:e.path,deep:e.deep})]})}function X(e){let{document:t,set:n}=K(),[i,a]=[r(),q(e).length>0];return{value:F(t,e),change:t=>n(e,t),type:t=>n(e,t,i),control:{id:i,"aria-invalid":a,"aria-describedby":a?`${i}-faults`:void 0}}}function Z({path:e,label:t,id:n,children:r}){return g(`div`,{class:`editor-place field`,"data-path":JSON.stringify(e),tabIndex:-1,children:[g(`label`,{for:n,children:t}),r,g(J,{path:e,deep:!0,id:`${n}-faults`})]})}function Q(e){return typeof e==`object`?JSON.stringify(e):String(e??``)}function de(e){let{path:t,label:n,usual:r,min:i=0,max:a=1/0,step:o=1}=e,{value:s,type:c,control:l}=X(t),[d,f]=u(null),p=typeof s==`number`?s:r,m=e=>{let t=Math.min(a,Math.max(i,p===void 0?i:p+e));c(t===r?void 0:t)},h=e=>{let t=Number(e.replace(`,`,`.`).replace(`−`,`-`)),n=e.trim()===``?void 0:Number.isFinite(t)?t:e;f({text:e,meaning:n}),c(n)};return g(Z,{path:t,label:n,id:l.id,children:g(`div`,{class:`stepper`,children:[g(j,{icon:`minus`,label:D(`less`,{label:n}),disabled:(p??a)<=i,onClick:()=>m(-o)}),g(`input`,{...l,inputMode:i<0?`text`:`decimal`,autocomplete:`off`,placeholder:Q(r),value:d&&d.meaning===s?d.text:Q(s),onInput:e=>h(e.currentTarget.value),onBlur:()=>f(null)}),g(j,{icon:`plus`,label:D(`more`,{label:n}),disabled:(p??i)>=a,onClick:()=>m(o)})]})})}function et({path:e,label:t,usual:n=!1}){let{value:r,change:i}=X(e);return g(Y,{path:e,deep:!0,children:g(l,{label:t,value:typeof r==`boolean`?r:n,onChange:e=>i(e===n?void 0:e)})})}function tt(e){let{path:t,label:n,usual:r=``,none:i}=e,{value:a,change:o,control:s}=X(t),c=[...i===void 0?[]:[{value:``,label:i}],...e.options],l=a===void 0?r:Q(a),u=c.find(e=>e.value.toLowerCase()===l.toLowerCase());return g(Z,{path:t,label:n,id:s.id,children:g(`select`,{...s,value:u?.value??l,onChange:({currentTarget:e})=>o(e.value===r?void 0:e.value),children:[...u?[]:[{value:l,label:l}],...c].map(e=>g(`option`,{value:e.value,children:e.label},e.value))})})}function nt({path:e,label:t,usual:n}){let{value:r,type:i,control:a}=X(e);return g(Z,{path:e,label:t,id:a.id,children:g(`input`,{...a,autocomplete:`off`,autocapitalize:`off`,placeholder:n,value:Q(r),onInput:e=>i(e.currentTarget.value||void 0)})})}var rt={ru:`Русский`,en:`English`};function it({path:e,label:t,usual:n,long:r}){let{value:i,change:a,type:o,control:s}=X(e),c=re(i)?i:null,l=(e,t,i)=>{let a={...s,placeholder:n,value:e,...i};return r?g(`textarea`,{...a,rows:3,onInput:e=>t(e.currentTarget.value)}):g(`input`,{...a,autocomplete:`off`,onInput:e=>t(e.currentTarget.value)})},[u,d]=v.value===`ru`?[`ru`,`en`]:[`en`,`ru`],f=e=>g(`div`,{class:`editor-spelling`,children:[g(`small`,{"aria-hidden":`true`,children:e}),l(R(c??{},[e])??``,t=>o({...c,[e]:t||void 0}),{lang:e,...e===d&&{id:void 0,"aria-label":`${t} (${rt[e]})`}})]}),p=U(i,[]);return g(Z,{path:e,label:t,id:s.id,children:g(`div`,{class:`editor-name`,children:[g(`div`,{class:`stack tight`,children:[c?f(u):l(Q(i),e=>o(e||void 0),{}),c&&f(d)]}),g(j,{kind:`quiet`,icon:c?`close`:`globe`,label:D(c?`editor-one-language`:`editor-two-languages`,{label:t}),onClick:()=>a(c?p:{[u]:p})})]})})}function at(e){let{path:t,label:n,open:r,usual:i=[]}=e,{value:a,change:o}=X(t),[s,c]=u(``),l=a===void 0?i:L(a,[]).map(Q),d=[...new Set(l)].filter(t=>!e.options.some(e=>e.value===t)),p=e=>o(e.length===i.length&&e.every(e=>i.includes(e))?void 0:e),m=()=>{s.trim()&&!l.includes(s.trim())&&p([...l,s.trim()]),c(``)};return g(Y,{path:t,deep:!0,children:g(`fieldset`,{class:`choice`,children:[g(`legend`,{children:n}),[...e.options,...d.map(e=>({value:e,label:e}))].map(({value:e,label:t})=>g(f,{pressed:l.includes(e),onClick:()=>p(l.includes(e)?l.filter(t=>t!==e):[...l,e]),children:t},e)),r&&g(`input`,{class:`editor-own-word`,"aria-label":D(`editor-own-word-for`,{label:n}),placeholder:D(`editor-own-word`),autocomplete:`off`,autocapitalize:`off`,enterkeyhint:`done`,value:s,onInput:e=>c(e.currentTarget.value),onKeyDown:e=>e.key===`Enter`&&m(),onBlur:m})]})})}var ot=x(null),st=[`pointerdown`,`keydown`,`input`,`wheel`];function ct(){let[e,t]=u(null);return i(()=>{if(!e)return;let n,r=()=>{let t=lt(e);t&&t!==n&&(n=t,t.focus({preventScroll:!0}),t.scrollIntoView({block:`center`}))},[i,a]=[new MutationObserver(r),new AbortController];i.observe(document.body,{childList:!0,subtree:!0});for(let e of st)addEventListener(e,()=>t(null),{signal:a.signal});return r(),()=>{i.disconnect(),a.abort()}},[e]),[e,t]}function lt(e){let t=[...document.querySelectorAll(`[data-path]`)],n=n=>t.find(({dataset:t})=>t.path===JSON.stringify(e.slice(0,n))),r=e.map((t,r)=>n(e.length-r)).find(Boolean);return r?.querySelector(`[aria-invalid=true]`)??r}function ut({work:e}){let{text:r,faults:i,stale:o}=K(),[s,c]=u(()=>A(M(e.id),null)),l=_(),d=t=>{c(t),k(M(e.id),t)},f=async t=>{e.change(await S.openScenario({text:t})),d(null)};return g(n,{children:[g(`label`,{class:`field`,children:[g(`span`,{children:D(`editor-text-about`)}),g(`textarea`,{class:`editor-source`,"data-own-undo":s!==null||void 0,wrap:`off`,spellcheck:!1,autocapitalize:`off`,readOnly:o&&s===null,value:s??r,onInput:e=>d(e.currentTarget.value)})]}),g(`div`,{class:`row`,children:[s!==null&&g(t,{children:[g(j,{kind:`primary`,disabled:l.busy,onClick:()=>l.run(()=>f(s)),children:D(`editor-apply`)}),g(j,{onClick:()=>d(null),children:D(`editor-drop`)})]}),g(a,{text:s??r,children:D(`editor-copy-text`)})]}),g(b,{problems:s===null?i:l.problems,source:s??r})]})}function dt({where:e,onSeek:t,onClose:n}){let{document:r,set:i,faults:a,stale:c}=K(),l=a.filter(({stray:e,path:t})=>!(c&&e&&F(r,t)===void 0)),u=({path:e})=>e.map((t,n)=>n>1&&U(r,[...e.slice(0,n),`name`]));return g(o,{title:D(`editor-to-mend`),onClose:n,children:[a.length===0&&g(`p`,{children:D(`editor-sound`)}),g(`div`,{class:`problems`,children:l.map(n=>g(`div`,{class:`stack tight`,children:[g(`button`,{type:`button`,class:`place editor-lead`,onClick:()=>t(n),children:[[e(n),...u(n)].filter(Boolean).join(` › `),` `,g(`code`,{children:n.path.findLast(e=>typeof e==`string`)})]}),g(`p`,{children:g(s,{text:n.message})}),n.hint&&g(`p`,{class:`faint`,children:g(s,{text:n.hint})}),n.stray&&g(j,{icon:`bin`,disabled:c,onClick:()=>i(n.path,void 0),children:D(`editor-remove-key`)})]},JSON.stringify([n.path,n.message])))})]})}var $=`text`;function en({work:t,library:r}){let{past:i,now:a,future:o}=t.history.value,s=R(a.document,[`ruleset`])?.toLowerCase()??``,l=w(async()=>({ruleset:s,sections:(await se(s))?.sections}),s),d=w(e=>S.proofScenario(a,e),a,200),f=_(),[{tab:h},v]=e({tab:``}),[y,x]=u(!1),[ee,T]=ct(),E=U(a.document,[`title`])??D(`editor-untitled`);C(E),tn(t);let O=l.value?.ruleset===s,k=O&&l.value?.sections||[],A=h===$?void 0:k.find(({id:e})=>e===h)??k[0],{faults:M=[],text:N=``}=d.value??{},F={document:a.document,set:t.set,faults:M,text:N,stale:d.pending},I=e=>function(e,t){return e.flatMap(e=>e.paths.map(t=>({section:e,start:t}))).filter(({start:e})=>P(t,e)).sort((e,t)=>t.start.length-e.start.length)[0]?.section}(k,e.path)?.id??$,L=e=>D(e===$?`editor-text`:`${s}-editor-${e}`),z=e=>{x(!1),v({tab:I(e)}),T(e.path)},B=e=>async()=>{let{text:n,faults:r}=await S.proofScenario(t.draft);r.length>0?x(!0):e(n)},V=async()=>{let{text:e}=await S.proofScenario(t.draft),n=E.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join(`-`)??`scenario`;m(`${n}.toml`,new Blob([e],{type:`application/toml`}))};return g(G,{value:F,children:[g(`div`,{class:`stack editor-bench`,children:[g(`div`,{class:`editor-head`,children:[g(`div`,{children:[g(`a`,{class:`faint`,href:`/editor`,children:D(`editor-shelf`)}),g(`h1`,{children:E})]}),g(`div`,{class:`row`,children:[g(j,{icon:`save`,disabled:f.busy,onClick:()=>f.run(V),children:D(`editor-export`)}),g(j,{disabled:f.busy,onClick:()=>f.run(B(te)),children:D(`editor-study`)}),g(j,{kind:`primary`,disabled:f.busy,onClick:()=>f.run(B(ne)),children:D(`editor-start`)})]})]}),t.unsaved.value&&g(p,{tone:`bad`,children:D(`editor-unsaved`)}),g(b,{problems:[f,d,l].find(({problems:e})=>e.length>0)?.problems??[]}),g(`nav`,{class:`editor-tabs`,"aria-label":D(`editor-sections`),children:(O?[...k.map(({id:e})=>e),$]:[]).map(e=>{let t=M.filter(t=>I(t)===e).length;return g(`button`,{type:`button`,"data-tab":e,"aria-current":e===(A?.id??$),onClick:()=>v({tab:e}),children:[L(e),t>0&&g(`b`,{title:D(`editor-faults`,{count:t}),children:t})]},e)})}),!r.games.some(({id:e})=>e===s)&&g(n,{children:g(tt,{path:[`ruleset`],label:D(`editor-ruleset`),options:r.games.map(({id:e,title:t})=>({value:e,label:t}))})}),g(ot,{value:ee,children:[g(c,{value:s,children:A&&g(A.Component,{...F},A.id)}),!A&&O&&g(ut,{work:t})]}),g(`div`,{class:`editor-bar`,children:[g(j,{icon:`undo`,label:D(`editor-undo`),disabled:i.length===0,onClick:t.undo}),g(j,{icon:`redo`,label:D(`editor-redo`),disabled:o.length===0,onClick:t.redo}),g(`div`,{class:`editor-verdict ${M.length>0?`bad`:`good`}`,role:`status`,"aria-busy":d.pending,children:[M.length>0&&g(j,{kind:`quiet`,onClick:()=>x(!0),children:D(`editor-faults`,{count:M.length})}),M.length===0&&d.value&&!d.failure&&D(`editor-sound`)]})]})]}),y&&O&&g(dt,{where:e=>L(I(e)),onSeek:z,onClose:()=>x(!1)})]})}function tn(e){ee(()=>{let t=t=>{let n=/^[a-z]$/i.test(t.key)?t.key.toUpperCase():t.code.replace(`Key`,``),r=t.target instanceof Element&&t.target.closest(`[data-own-undo]`);(t.ctrlKey||t.metaKey)&&!t.altKey&&!r&&[`Z`,`Y`].includes(n)&&(t.preventDefault(),n===`Y`||t.shiftKey?e.redo():e.undo())};return addEventListener(`keydown`,t),()=>removeEventListener(`keydown`,t)},[e])}var nn=ie({default:()=>rn});T({en:`editor-title = Scenario editor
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
`});function rn({id:e}){let{value:t,problems:n}=w(S.library,null);if(!t)return g(b,{problems:n});if(e===void 0)return g(ce,{library:t});let r=V(e);return r?g(en,{work:r,library:t},e):g(an,{})}function an(){return C(D(`editor-missing`)),g(`div`,{class:`centred stack`,children:[g(`h1`,{children:D(`editor-missing`)}),g(`p`,{children:D(`editor-missing-about`)}),g(`a`,{class:`button primary`,href:`/editor`,children:D(`editor-shelf`)})]})}export{de as a,at as c,Y as d,rn as default,K as f,it as i,G as l,ot as n,tt as o,q as p,et as r,nt as s,nn as t,J as u};
const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/editor-D0BwOJSG.js","assets/kit-DkYTI1B1.js","assets/index-CHfj0Lru.js","assets/index-COmW4e6v.css","assets/work--q67s4G9.js","assets/kit-BrCI4IPH.css","assets/kit-DHeGM9IH.js","assets/odds-B7M-U8ot.js","assets/unit-CTwRKHDg.js","assets/editor-RS9BJuka.js","assets/editor-QH1FU3e6.js","assets/ground-DO4KN3y1.js","assets/editor-CbZ5BL2Q.css"])))=>i.map(i=>d[i]);
import{At as e,Ct as t,Dt as n,Et as r,Fn as i,In as a,Jt as o,Mn as s,Nn as c,Nt as l,Ot as u,Pn as d,Pt as f,Qt as p,Rt as m,Tt as h,Wt as g,Yt as _,Zt as v,_n as y,a as ee,an as b,dt as te,ht as x,jn as ne,jt as S,kn as C,kt as w,ln as T,mn as E,mt as D,nn as O,o as re,on as k,yn as A}from"./index-CHfj0Lru.js";import{_ as j,begin as M,c as N,d as P,i as ie,l as F,m as I,n as L,o as R,p as z,r as B,resume as V,shelve as H,shelveNew as U,works as ae}from"./work--q67s4G9.js";var oe=Object.assign({"../games/d20/editor/index.tsx":()=>x(()=>import(`./editor-D0BwOJSG.js`).then(e=>e.default),__vite__mapDeps([0,1,2,3,4,5,6,7,8])),"../games/ring/editor/index.tsx":()=>x(()=>import(`./editor-RS9BJuka.js`).then(e=>e.default),__vite__mapDeps([9,1,2,3,4,5,6,7])),"../games/sengoku/editor/index.tsx":()=>x(()=>import(`./editor-QH1FU3e6.js`).then(e=>e.default),__vite__mapDeps([10,1,2,3,4,5,6,7,11,12]))});async function se(e){let[t]=await Promise.all([oe[`../games/${e}/editor/index.tsx`]?.(),D(e)]);return t?.words.forEach(E),t}async function W(e){let t=await T.openScenario(e);/^\/editor\/?$/.test(v.value.pathname)?M(t):U(t)}function ce({library:e}){let t=b(),[n,r]=c();O(A(`editor-title`));let i=async e=>{let t=await o(e);r(t),await W({text:t})};return g(`div`,{class:`stack loose`,children:[g(`div`,{class:`stack`,children:[g(`h1`,{children:A(`editor-title`)}),g(`p`,{class:`lead`,children:A(`editor-lead`)}),g(`div`,{class:`row`,children:g(w,{accept:`.toml,.txt`,onFile:e=>t.run(()=>i(e)),children:A(`editor-import`)})}),g(S,{problems:t.problems,source:n})]}),B.value.length>0&&g(ue,{games:e.games}),g(`div`,{class:`grid editor-games`,children:e.games.map(t=>g(le,{game:t,library:e},t.id))})]})}function le({game:e,library:t}){let{value:n,problems:i}=k(()=>se(e.id),e.id),a=b(),o=t.scenarios.filter(({ruleset:t})=>t===e.id);return g(r,{title:e.title,children:[n&&g(h,{kind:`primary`,icon:`plus`,onClick:()=>M({document:n.blank(),comments:[]}),children:A(`editor-blank`)}),g(`p`,{class:`faint`,children:A(`editor-built-in`)}),g(`div`,{class:`row`,children:o.map(({id:e,title:t})=>g(h,{onClick:()=>a.run(()=>W({id:e})),children:t},e))}),g(S,{problems:[...i,...a.problems]}),n?.Starter&&g(n.Starter,{open:e=>W({text:e})})]})}function ue({games:e}){let[n,i]=c(null),a=new Intl.DateTimeFormat(y.value,{dateStyle:`medium`,timeStyle:`short`}),o=({id:e,title:n})=>{let r=V(e);L(e),ae.delete(e),r&&t(A(`editor-deleted`,{title:n}),()=>H(r)),i(null)};return g(r,{title:A(`editor-shelf`),children:[g(`ul`,{class:`list shelf`,children:B.value.map(t=>{let n=ie(t),r=ae.get(t)?.draft??n;if(!r)return null;let o=F(r.document,[`title`])??A(`editor-untitled`),s=e.find(e=>e.id===z(r.document,[`ruleset`]));return g(`li`,{children:[g(`div`,{children:[g(`a`,{href:`/editor/${t}`,children:o}),g(`p`,{class:`faint`,children:[s?.title,a.format(n?.changed)].filter(Boolean).join(` · `)})]}),g(h,{kind:`quiet`,icon:`copy`,label:A(`editor-copy-of`,{title:o}),onClick:()=>U(r,V(t)?.typed.value)}),g(h,{kind:`quiet`,icon:`bin`,label:A(`editor-delete-of`,{title:o}),onClick:()=>i({id:t,title:o})})]},t)})}),g(`p`,{class:`faint`,children:A(`editor-shelf-about`)}),n&&g(m,{title:A(`editor-delete-of`,n),onClose:()=>i(null),children:[g(`p`,{children:A(`editor-delete-about`)}),g(h,{kind:`primary`,onClick:()=>o(n),children:A(`editor-delete`)})]})]})}var G=a({document:{},set(){},faults:[],text:``,stale:!0});function K(){return C(G)}function q(e,t=!0){let{faults:n}=K(),r=t=>t.path.length-Number(t.stray)===e.length;return n.filter(n=>P(n.path,e)&&(t||r(n)))}function J({path:e,deep:t=!1,id:n}){let r=q(e,t);return r.length===0?null:g(`div`,{class:`editor-faults`,id:n,children:r.map(({message:t,hint:r,missing:i,path:a},o)=>g(`p`,{children:[g(l,{text:n&&i&&a.length===e.length?A(`editor-needed`):t}),r&&g(`small`,{children:g(l,{text:r})})]},o))})}function Y(e){return g(`div`,{class:`editor-place ${e.class??`stack tight`}`,"data-path":JSON.stringify(e.path),tabIndex:-1,children:[e.children,g(J,{path:e.path,deep:e.deep})]})}function X(e){let{document:t,set:n}=K(),[r,i]=[s(),q(e).length>0];return{value:I(t,e),change:t=>n(e,t),type:t=>n(e,t,r),control:{id:r,"aria-invalid":i,"aria-describedby":i?`${r}-faults`:void 0}}}function Z({path:e,label:t,id:n,children:r}){return g(`div`,{class:`editor-place field`,"data-path":JSON.stringify(e),tabIndex:-1,children:[g(`label`,{for:n,children:t}),r,g(J,{path:e,deep:!0,id:`${n}-faults`})]})}function Q(e){return typeof e==`object`?JSON.stringify(e):String(e??``)}function de(e){let{path:t,label:n,usual:r,min:i=0,max:a=1/0,step:o=1}=e,{value:s,type:l,control:u}=X(t),[d,f]=c(null),p=typeof s==`number`?s:r,m=e=>{let t=Math.min(a,Math.max(i,p===void 0?i:p+e));l(t===r?void 0:t)},_=e=>{let t=Number(e.replace(`,`,`.`).replace(`−`,`-`)),n=e.trim()===``?void 0:Number.isFinite(t)?t:e;f({text:e,meaning:n}),l(n)};return g(Z,{path:t,label:n,id:u.id,children:g(`div`,{class:`stepper`,children:[g(h,{repeats:!0,icon:`minus`,label:A(`less`,{label:n}),disabled:(p??a)<=i,onClick:()=>m(-o)}),g(`input`,{...u,inputMode:`decimal`,autocomplete:`off`,placeholder:Q(r),value:d&&d.meaning===s?d.text:Q(s),onInput:e=>_(e.currentTarget.value),onBlur:()=>f(null)}),g(h,{repeats:!0,icon:`plus`,label:A(`more`,{label:n}),disabled:(p??i)>=a,onClick:()=>m(o)})]})})}function et({path:e,label:t,usual:n=!1}){let{value:r,change:i}=X(e);return g(Y,{path:e,deep:!0,children:g(te,{label:t,value:typeof r==`boolean`?r:n,onChange:e=>i(e===n?void 0:e)})})}function tt(e){let{path:t,label:n,usual:r=``,none:i}=e,{value:a,change:o,control:s}=X(t),c=[...i===void 0?[]:[{value:``,label:i}],...e.options],l=a===void 0?r:Q(a),u=c.find(e=>e.value.toLowerCase()===l.toLowerCase());return g(Z,{path:t,label:n,id:s.id,children:g(`select`,{...s,value:u?.value??l,onChange:({currentTarget:e})=>o(e.value===r?void 0:e.value),children:[...u?[]:[{value:l,label:l}],...c].map(e=>g(`option`,{value:e.value,children:e.label},e.value))})})}function nt({path:e,label:t,usual:n}){let{value:r,type:i,control:a}=X(e);return g(Z,{path:e,label:t,id:a.id,children:g(`input`,{...a,autocomplete:`off`,autocapitalize:`off`,placeholder:n,value:Q(r),onInput:e=>i(e.currentTarget.value||void 0)})})}var rt={ru:`Русский`,en:`English`};function it({path:e,label:t,usual:n,long:r}){let{value:i,change:a,type:o,control:s}=X(e),c=R(i)?i:null,l=(e,t,i)=>{let a={...s,placeholder:n,value:e,...i};return r?g(`textarea`,{...a,rows:3,onInput:e=>t(e.currentTarget.value)}):g(`input`,{...a,autocomplete:`off`,onInput:e=>t(e.currentTarget.value)})},[u,d]=y.value===`ru`?[`ru`,`en`]:[`en`,`ru`],f=e=>g(`div`,{class:`editor-spelling`,children:[g(`small`,{"aria-hidden":`true`,children:e}),l(z(c??{},[e])??``,t=>o({...c,[e]:t||void 0}),{lang:e,...e===d&&{id:void 0,"aria-label":`${t} (${rt[e]})`}})]}),p=F(i,[]);return g(Z,{path:e,label:t,id:s.id,children:g(`div`,{class:`editor-name`,children:[g(`div`,{class:`stack tight`,children:[c?f(u):l(Q(i),e=>o(e||void 0),{}),c&&f(d)]}),g(h,{kind:`quiet`,icon:c?`close`:`globe`,label:A(c?`editor-one-language`:`editor-two-languages`,{label:t}),onClick:()=>a(c?p:{[u]:p})})]})})}function at(e){let{path:t,label:r,open:i,usual:a=[]}=e,{value:o,change:s}=X(t),[l,u]=c(``),d=o===void 0?a:N(o,[]).map(Q),f=[...new Set(d)].filter(t=>!e.options.some(e=>e.value===t)),p=e=>s(e.length===a.length&&e.every(e=>a.includes(e))?void 0:e),m=()=>{l.trim()&&!d.includes(l.trim())&&p([...d,l.trim()]),u(``)};return g(Y,{path:t,deep:!0,children:g(`fieldset`,{class:`choice`,children:[g(`legend`,{children:r}),[...e.options,...f.map(e=>({value:e,label:e}))].map(({value:e,label:t})=>g(n,{pressed:d.includes(e),onClick:()=>p(d.includes(e)?d.filter(t=>t!==e):[...d,e]),children:t},e)),i&&g(`input`,{class:`editor-own-word`,"aria-label":A(`editor-own-word-for`,{label:r}),placeholder:A(`editor-own-word`),autocomplete:`off`,autocapitalize:`off`,enterkeyhint:`done`,value:l,onInput:e=>u(e.currentTarget.value),onKeyDown:e=>e.key===`Enter`&&m(),onBlur:m})]})})}var ot=a(null),st=[`pointerdown`,`keydown`,`input`,`wheel`];function ct(){let[e,t]=c(null);return ne(()=>{if(!e)return;let n,r=()=>{let t=lt(e);t&&t!==n&&(n=t,t.focus({preventScroll:!0}),t.scrollIntoView({block:`center`}))},[i,a]=[new MutationObserver(r),new AbortController];i.observe(document.body,{childList:!0,subtree:!0});for(let e of st)addEventListener(e,()=>t(null),{signal:a.signal});return r(),()=>{i.disconnect(),a.abort()}},[e]),[e,t]}function lt(e){let t=[...document.querySelectorAll(`[data-path]`)],n=n=>t.find(({dataset:t})=>t.path===JSON.stringify(e.slice(0,n))),r=e.map((t,r)=>n(e.length-r)).find(Boolean);return r?.querySelector(`[aria-invalid=true]`)??r}function ut({work:e,busy:n,problems:a,onApply:o}){let{text:s,faults:c,stale:l}=K(),d=e.typed.value;return g(r,{children:[g(`label`,{class:`field`,children:[g(`span`,{children:A(`editor-text-about`)}),g(`textarea`,{class:`editor-source`,"data-own-undo":d!==null||void 0,wrap:`off`,spellcheck:!1,autocapitalize:`off`,readOnly:l&&d===null,value:d??s,onInput:t=>e.type(t.currentTarget.value)})]}),g(`div`,{class:`row`,children:[d!==null&&g(i,{children:[g(h,{kind:`primary`,disabled:n,onClick:o,children:A(`editor-apply`)}),g(h,{onClick:()=>{e.type(null),t(A(`editor-dropped`),()=>e.type(d))},children:A(`editor-drop`)})]}),g(u,{text:d??s,children:A(`editor-copy-text`)})]}),g(S,{problems:d===null?c:a,source:d??s})]})}function dt({where:e,ruleset:t,labels:n,onSeek:r,onClose:i}){let{document:a,set:o,faults:s,stale:c}=K(),{value:u}=k(()=>T.settings(t),t),d=s.filter(({stray:e,path:t})=>!(c&&e&&I(a,t)===void 0)),f=({path:e})=>e.map((t,n)=>n>0&&F(a,[...e.slice(0,n),`name`])),p=({path:e,stray:t})=>{let r=u?.find(t=>P(e,t.path));if(r)return[r.line,r.title].filter(Boolean).join(` › `);let i=e.findLast(e=>typeof e==`string`)??``;return!t&&Object.hasOwn(n,i)&&A(n[i]??``)};return g(m,{title:A(`editor-to-mend`),onClose:i,children:[s.length===0&&g(`p`,{children:A(`editor-sound`)}),g(`div`,{class:`problems`,children:d.map(t=>g(`div`,{class:`stack tight`,children:[g(`button`,{type:`button`,class:`place editor-lead`,onClick:()=>r(t),children:[e(t),...f(t),p(t)].filter(Boolean).join(` › `)}),g(`p`,{children:g(l,{text:t.missing&&p(t)?A(`editor-needed`):t.message})}),t.hint&&g(`p`,{class:`faint`,children:g(l,{text:t.hint})}),t.stray&&g(h,{icon:`bin`,disabled:c,onClick:()=>o(t.path,void 0),children:A(`editor-remove-key`)})]},JSON.stringify([t.path,t.message])))})]})}var $=`text`;function en({work:t,library:n}){let{past:i,now:a,future:o}=t.history.value,s=z(a.document,[`ruleset`])?.toLowerCase()??``,l=k(async()=>({ruleset:s,...await se(s)}),s),u=k(e=>T.proofScenario(a,e),a,200),d=b(),m=b(),[{tab:v},y]=p({tab:``}),[te,x]=c(!1),[ne,C]=ct(),w=F(a.document,[`title`])??A(`editor-untitled`);O(w),tn(t);let E=l.value?.ruleset===s,D=E&&l.value?.sections||[],j=t.typed.value!==null,M=v===$||j?void 0:D.find(({id:e})=>e===v)??D[0],{faults:N=[],text:ie=``}=u.value??{},I={document:a.document,set:t.set,faults:N,text:ie,stale:u.pending||j},L=e=>function(e,t){return e.flatMap(e=>e.paths.map(t=>({section:e,start:t}))).filter(({start:e})=>P(t,e)).sort((e,t)=>t.start.length-e.start.length)[0]?.section}(D,e.path)?.id??$,R=e=>A(e===$?`editor-text`:`${s}-editor-${e}`),B=e=>j?(y({tab:$}),m.run(()=>t.apply().then(e))):e(),V=e=>{x(!1),B(()=>{y({tab:L(e)}),C(e.path)})},H=e=>async()=>{let{text:n,faults:r}=await T.proofScenario(t.draft);r.length>0?x(!0):e(n)},U=async()=>{await t.apply().catch(()=>{});let e=t.typed.value??(await T.proofScenario(t.draft)).text,n=(F(t.draft.document,[`title`])??w).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join(`-`)??`scenario`;_(`${n}.toml`,new Blob([e],{type:`application/toml`}))};return g(G,{value:I,children:[g(`div`,{class:`stack editor-bench`,children:[g(`div`,{class:`editor-head`,children:[g(`div`,{children:[g(`a`,{class:`faint`,href:`/editor`,children:A(`editor-shelf`)}),g(`h1`,{children:w})]}),g(`div`,{class:`row`,children:[g(h,{icon:`save`,disabled:d.busy,onClick:()=>d.run(U),children:A(`editor-export`)}),g(h,{disabled:d.busy,onClick:()=>B(()=>d.run(H(re))),children:A(`editor-study`)}),g(h,{kind:`primary`,disabled:d.busy,onClick:()=>B(()=>d.run(H(ee))),children:A(`editor-start`)})]})]}),t.unsaved.value&&g(e,{tone:`bad`,children:A(`editor-unsaved`)}),g(S,{problems:[d,u,l].find(({problems:e})=>e.length>0)?.problems??[]}),g(`nav`,{class:`editor-tabs`,"aria-label":A(`editor-sections`),children:(E?[...D.map(({id:e})=>e),$]:[]).map(e=>{let t=N.filter(t=>L(t)===e).length;return g(`button`,{type:`button`,"data-tab":e,"aria-current":e===(M?.id??$),onClick:()=>B(()=>y({tab:e})),children:[R(e),t>0&&g(`b`,{title:A(`editor-faults`,{count:t}),children:t})]},e)})}),!j&&!n.games.some(({id:e})=>e===s)&&g(r,{children:g(tt,{path:[`ruleset`],label:A(`editor-ruleset`),options:n.games.map(({id:e,title:t})=>({value:e,label:t}))})}),g(ot,{value:ne,children:[g(f,{value:s,children:M&&g(M.Component,{...I},M.id)}),!M&&E&&g(ut,{work:t,busy:m.busy,problems:m.problems,onApply:()=>B(()=>{})})]}),g(`div`,{class:`editor-bar`,children:[g(h,{repeats:!0,icon:`undo`,label:A(`editor-undo`),disabled:i.length===0||j,onClick:t.undo}),g(h,{repeats:!0,icon:`redo`,label:A(`editor-redo`),disabled:o.length===0||j,onClick:t.redo}),g(`div`,{class:`editor-verdict ${N.length>0?`bad`:`good`}`,role:`status`,"aria-busy":u.pending,children:[N.length>0&&g(h,{kind:`quiet`,onClick:()=>x(!0),children:A(`editor-faults`,{count:N.length})}),N.length===0&&u.value&&!u.failure&&!j&&A(`editor-sound`)]})]})]}),te&&E&&g(dt,{ruleset:s,labels:l.value?.labels??{},where:e=>R(L(e)),onSeek:V,onClose:()=>x(!1)})]})}function tn(e){d(()=>{let t=t=>{let n=/^[a-z]$/i.test(t.key)?t.key.toUpperCase():t.code.replace(`Key`,``),r=t.target instanceof Element&&t.target.closest(`[data-own-undo]`);(t.ctrlKey||t.metaKey)&&!t.altKey&&!r&&[`Z`,`Y`].includes(n)&&(t.preventDefault(),n===`Y`||t.shiftKey?e.redo():e.undo())};return addEventListener(`keydown`,t),()=>removeEventListener(`keydown`,t)},[e])}var nn=j({default:()=>rn});E({en:`editor-title = Scenario editor
editor-lead = Make a battle of your own: its field, its armies and its rules.
editor-import = Open a scenario file…
editor-blank = Start from blank
editor-built-in = Or change a copy of a built-in scenario:
editor-shelf = Your scenarios
editor-shelf-about = They are saved at every change, in this browser and under your personal link.
editor-untitled = Untitled
editor-new-title = A new battle
editor-copy-of = Make a copy: { $title }
editor-delete = Delete
editor-delete-of = Delete: { $title }
editor-delete-about = Battles that were started from it go on.
editor-deleted = Deleted: { $title }
editor-missing = This browser has no such scenario
editor-missing-about = A scenario is kept under the personal link of whoever made it. Open that link here, or the scenario's file.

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
editor-name = Name
editor-units = Units
editor-remove-key = Remove this key

editor-text = Text
editor-text-about = The scenario as a TOML file, the same that the command line reads
editor-apply = Apply the text
editor-dropped = What you typed is dropped.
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

## A character from their sheet

hero-import = From a stat block or Foundry
hero-paste = Paste a stat block
hero-file = Open a Foundry actor’s file
hero-role = Joins as
hero-take = Add: { $name }
`,ru:`editor-title = Редактор сценариев
editor-lead = Придумайте свою битву: поле, войска и правила.
editor-import = Открыть файл сценария…
editor-blank = С чистого листа
editor-built-in = Или переделайте копию готового сценария:
editor-shelf = Ваши сценарии
editor-shelf-about = Каждая правка сохраняется в этом браузере и под вашей личной ссылкой.
editor-untitled = Без названия
editor-new-title = Новая битва
editor-copy-of = Сделать копию: { $title }
editor-delete = Удалить
editor-delete-of = Удалить: { $title }
editor-delete-about = Начатые по этому сценарию битвы продолжатся.
editor-deleted = Удалено: { $title }
editor-missing = В этом браузере нет такого сценария
editor-missing-about = Сценарий хранится под личной ссылкой автора. Откройте здесь эту ссылку или файл сценария.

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
editor-name = Имя или название
editor-units = Отряды
editor-remove-key = Убрать этот ключ

editor-text = Текст
editor-text-about = Сценарий как файл TOML — тот же, что читает командная строка
editor-apply = Применить текст
editor-dropped = Набранный текст сброшен.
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

## A character from their sheet

hero-import = Из статблока или Foundry
hero-paste = Вставьте статблок
hero-file = Открыть файл актёра Foundry
hero-role = Кем добавить
hero-take = Добавить: { $name }
`});function rn({id:e}){let{value:t,problems:n}=k(T.library,null);if(!t)return g(S,{problems:n});if(e===void 0)return g(ce,{library:t});let r=V(e);return r?g(en,{work:r,library:t},e):g(an,{})}function an(){return O(A(`editor-missing`)),g(`div`,{class:`centred stack`,children:[g(`h1`,{children:A(`editor-missing`)}),g(`p`,{children:A(`editor-missing-about`)}),g(`a`,{class:`button primary`,href:`/editor`,children:A(`editor-shelf`)})]})}export{de as a,at as c,Y as d,rn as default,K as f,it as i,G as l,ot as n,tt as o,q as p,et as r,nt as s,nn as t,J as u};
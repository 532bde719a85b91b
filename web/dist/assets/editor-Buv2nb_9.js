const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/editor-Bl57nSc6.js","assets/kit-CZbNtTMU.js","assets/index-CMf1eP1o.js","assets/index-l4iEUjvY.css","assets/work-oD7Gu-wO.js","assets/kit-dWIrwTBU.css","assets/kit-Cir80bq4.js","assets/odds-BVSvkFoo.js","assets/unit-CHX6P1UP.js","assets/editor-BteL7oCH.js","assets/editor-Cv8htaNN.js","assets/ground-B8Zb3TMy.js","assets/editor-CbZ5BL2Q.css"])))=>i.map(i=>d[i]);
import{An as e,At as t,Dt as n,Et as r,Fn as i,Jt as a,Lt as o,Mn as s,Mt as c,Nn as l,Nt as u,On as d,Ot as f,Pn as p,St as m,Tt as h,Ut as g,Xt as _,Zt as ee,a as te,an as v,cn as y,gn as b,i as ne,in as x,jn as S,kt as re,mt as C,pn as w,pt as T,qt as E,tn as D,ut as O,vn as k,wt as A}from"./index-CMf1eP1o.js";import{_ as j,begin as M,c as N,d as ie,i as ae,l as P,m as F,n as I,o as L,p as R,r as z,resume as B,shelve as V,shelveNew as H,works as U}from"./work-oD7Gu-wO.js";var oe=Object.assign({"../games/d20/editor/index.tsx":()=>C(()=>import(`./editor-Bl57nSc6.js`).then(e=>e.default),__vite__mapDeps([0,1,2,3,4,5,6,7,8])),"../games/ring/editor/index.tsx":()=>C(()=>import(`./editor-BteL7oCH.js`).then(e=>e.default),__vite__mapDeps([9,1,2,3,4,5,6,7])),"../games/sengoku/editor/index.tsx":()=>C(()=>import(`./editor-Cv8htaNN.js`).then(e=>e.default),__vite__mapDeps([10,1,2,3,4,5,6,7,11,12]))});async function se(e){let[t]=await Promise.all([oe[`../games/${e}/editor/index.tsx`]?.(),T(e)]);return t?.words.forEach(w),t}async function W(e){let t=await y.openScenario(e);/^\/editor\/?$/.test(_.value.pathname)?M(t):H(t)}function ce({library:e}){let n=x(),[r,i]=s();D(k(`editor-title`));let a=async e=>{let t=await E(e);i(t),await W({text:t})};return g(`div`,{class:`stack loose`,children:[g(`div`,{class:`stack`,children:[g(`h1`,{children:k(`editor-title`)}),g(`p`,{class:`lead`,children:k(`editor-lead`)}),g(`div`,{class:`row`,children:g(f,{accept:`.toml,.txt`,onFile:e=>n.run(()=>a(e)),children:k(`editor-import`)})}),g(t,{problems:n.problems,source:r})]}),z.value.length>0&&g(ue,{games:e.games}),g(`div`,{class:`grid editor-games`,children:e.games.map(t=>g(le,{game:t,library:e},t.id))})]})}function le({game:e,library:n}){let{value:r,problems:i}=v(()=>se(e.id),e.id),a=x(),o=n.scenarios.filter(({ruleset:t})=>t===e.id);return g(h,{title:e.title,children:[r&&g(A,{kind:`primary`,icon:`plus`,onClick:()=>M({document:r.blank(),comments:[]}),children:k(`editor-blank`)}),g(`p`,{class:`faint`,children:k(`editor-built-in`)}),g(`div`,{class:`row`,children:o.map(({id:e,title:t})=>g(A,{onClick:()=>a.run(()=>W({id:e})),children:t},e))}),g(t,{problems:[...i,...a.problems]}),r?.Starter&&g(r.Starter,{open:e=>W({text:e})})]})}function ue({games:e}){let[t,n]=s(null),r=new Intl.DateTimeFormat(b.value,{dateStyle:`medium`,timeStyle:`short`}),i=({id:e,title:t})=>{let r=B(e);I(e),U.delete(e),r&&m(k(`editor-deleted`,{title:t}),()=>V(r)),n(null)};return g(h,{title:k(`editor-shelf`),children:[g(`ul`,{class:`list shelf`,children:z.value.map(t=>{let i=ae(t),a=U.get(t)?.draft??i;if(!a)return null;let o=P(a.document,[`title`])??k(`editor-untitled`),s=e.find(e=>e.id===R(a.document,[`ruleset`]));return g(`li`,{children:[g(`div`,{children:[g(`a`,{href:`/editor/${t}`,children:o}),g(`p`,{class:`faint`,children:[s?.title,r.format(i?.changed)].filter(Boolean).join(` · `)})]}),g(A,{kind:`quiet`,icon:`copy`,label:k(`editor-copy-of`,{title:o}),onClick:()=>H(a,B(t)?.typed.value)}),g(A,{kind:`quiet`,icon:`bin`,label:k(`editor-delete-of`,{title:o}),onClick:()=>n({id:t,title:o})})]},t)})}),g(`p`,{class:`faint`,children:k(`editor-shelf-about`)}),t&&g(o,{title:k(`editor-delete-of`,t),onClose:()=>n(null),children:[g(`p`,{children:k(`editor-delete-about`)}),g(A,{kind:`primary`,onClick:()=>i(t),children:k(`editor-delete`)})]})]})}var G=i({document:{},set(){},faults:[],text:``,stale:!0});function K(){return d(G)}function q(e,t=!0){let{faults:n}=K(),r=t=>t.path.length-Number(t.stray)===e.length;return n.filter(n=>ie(n.path,e)&&(t||r(n)))}function J({path:e,deep:t=!1,id:n}){let r=q(e,t);return r.length===0?null:g(`div`,{class:`editor-faults`,id:n,children:r.map(({message:t,hint:r,missing:i,path:a},o)=>g(`p`,{children:[g(c,{text:n&&i&&a.length===e.length?k(`editor-needed`):t}),r&&g(`small`,{children:g(c,{text:r})})]},o))})}function Y(e){return g(`div`,{class:`editor-place ${e.class??`stack tight`}`,"data-path":JSON.stringify(e.path),tabIndex:-1,children:[e.children,g(J,{path:e.path,deep:e.deep})]})}function X(e){let{document:t,set:n}=K(),[r,i]=[S(),q(e).length>0];return{value:F(t,e),change:t=>n(e,t),type:t=>n(e,t,r),control:{id:r,"aria-invalid":i,"aria-describedby":i?`${r}-faults`:void 0}}}function Z({path:e,label:t,id:n,children:r}){return g(`div`,{class:`editor-place field`,"data-path":JSON.stringify(e),tabIndex:-1,children:[g(`label`,{for:n,children:t}),r,g(J,{path:e,deep:!0,id:`${n}-faults`})]})}function Q(e){return typeof e==`object`?JSON.stringify(e):String(e??``)}function de(e){let{path:t,label:n,usual:r,min:i=0,max:a=1/0,step:o=1}=e,{value:c,type:l,control:u}=X(t),[d,f]=s(null),p=typeof c==`number`?c:r,m=e=>{let t=Math.min(a,Math.max(i,p===void 0?i:p+e));l(t===r?void 0:t)},h=e=>{let t=Number(e.replace(`,`,`.`).replace(`−`,`-`)),n=e.trim()===``?void 0:Number.isFinite(t)?t:e;f({text:e,meaning:n}),l(n)};return g(Z,{path:t,label:n,id:u.id,children:g(`div`,{class:`stepper`,children:[g(A,{repeats:!0,icon:`minus`,label:k(`less`,{label:n}),disabled:(p??a)<=i,onClick:()=>m(-o)}),g(`input`,{...u,inputMode:`decimal`,autocomplete:`off`,placeholder:Q(r),value:d&&d.meaning===c?d.text:Q(c),onInput:e=>h(e.currentTarget.value),onBlur:()=>f(null)}),g(A,{repeats:!0,icon:`plus`,label:k(`more`,{label:n}),disabled:(p??i)>=a,onClick:()=>m(o)})]})})}function et({path:e,label:t,usual:n=!1}){let{value:r,change:i}=X(e);return g(Y,{path:e,deep:!0,children:g(O,{label:t,value:typeof r==`boolean`?r:n,onChange:e=>i(e===n?void 0:e)})})}function tt(e){let{path:t,label:n,usual:r=``,none:i}=e,{value:a,change:o,control:s}=X(t),c=[...i===void 0?[]:[{value:``,label:i}],...e.options],l=a===void 0?r:Q(a),u=c.find(e=>e.value.toLowerCase()===l.toLowerCase());return g(Z,{path:t,label:n,id:s.id,children:g(`select`,{...s,value:u?.value??l,onChange:({currentTarget:e})=>o(e.value===r?void 0:e.value),children:[...u?[]:[{value:l,label:l}],...c].map(e=>g(`option`,{value:e.value,children:e.label},e.value))})})}function nt({path:e,label:t,usual:n}){let{value:r,type:i,control:a}=X(e);return g(Z,{path:e,label:t,id:a.id,children:g(`input`,{...a,autocomplete:`off`,autocapitalize:`off`,placeholder:n,value:Q(r),onInput:e=>i(e.currentTarget.value||void 0)})})}var rt={ru:`Русский`,en:`English`};function it({path:e,label:t,usual:n,long:r}){let{value:i,change:a,type:o,control:s}=X(e),c=L(i)?i:null,l=(e,t,i)=>{let a={...s,placeholder:n,value:e,...i};return r?g(`textarea`,{...a,rows:3,onInput:e=>t(e.currentTarget.value)}):g(`input`,{...a,autocomplete:`off`,onInput:e=>t(e.currentTarget.value)})},[u,d]=b.value===`ru`?[`ru`,`en`]:[`en`,`ru`],f=e=>g(`div`,{class:`editor-spelling`,children:[g(`small`,{"aria-hidden":`true`,children:e}),l(R(c??{},[e])??``,t=>o({...c,[e]:t||void 0}),{lang:e,...e===d&&{id:void 0,"aria-label":`${t} (${rt[e]})`}})]}),p=P(i,[]);return g(Z,{path:e,label:t,id:s.id,children:g(`div`,{class:`editor-name`,children:[g(`div`,{class:`stack tight`,children:[c?f(u):l(Q(i),e=>o(e||void 0),{}),c&&f(d)]}),g(A,{kind:`quiet`,icon:c?`close`:`globe`,label:k(c?`editor-one-language`:`editor-two-languages`,{label:t}),onClick:()=>a(c?p:{[u]:p})})]})})}function at(e){let{path:t,label:n,open:i,usual:a=[]}=e,{value:o,change:c}=X(t),[l,u]=s(``),d=o===void 0?a:N(o,[]).map(Q),f=[...new Set(d)].filter(t=>!e.options.some(e=>e.value===t)),p=e=>c(e.length===a.length&&e.every(e=>a.includes(e))?void 0:e),m=()=>{l.trim()&&!d.includes(l.trim())&&p([...d,l.trim()]),u(``)};return g(Y,{path:t,deep:!0,children:g(`fieldset`,{class:`choice`,children:[g(`legend`,{children:n}),[...e.options,...f.map(e=>({value:e,label:e}))].map(({value:e,label:t})=>g(r,{pressed:d.includes(e),onClick:()=>p(d.includes(e)?d.filter(t=>t!==e):[...d,e]),children:t},e)),i&&g(`input`,{class:`editor-own-word`,"aria-label":k(`editor-own-word-for`,{label:n}),placeholder:k(`editor-own-word`),autocomplete:`off`,autocapitalize:`off`,enterkeyhint:`done`,value:l,onInput:e=>u(e.currentTarget.value),onKeyDown:e=>e.key===`Enter`&&m(),onBlur:m})]})})}var ot=i(null),st=[`pointerdown`,`keydown`,`input`,`wheel`];function ct(){let[t,n]=s(null);return e(()=>{if(!t)return;let e,r=()=>{let n=lt(t);n&&n!==e&&(e=n,n.focus({preventScroll:!0}),n.scrollIntoView({block:`center`}))},[i,a]=[new MutationObserver(r),new AbortController];i.observe(document.body,{childList:!0,subtree:!0});for(let e of st)addEventListener(e,()=>n(null),{signal:a.signal});return r(),()=>{i.disconnect(),a.abort()}},[t]),[t,n]}function lt(e){let t=[...document.querySelectorAll(`[data-path]`)],n=n=>t.find(({dataset:t})=>t.path===JSON.stringify(e.slice(0,n))),r=e.map((t,r)=>n(e.length-r)).find(Boolean);return r?.querySelector(`[aria-invalid=true]`)??r}function ut({work:e,busy:r,problems:i,onApply:a}){let{text:o,faults:s,stale:c}=K(),l=e.typed.value;return g(h,{children:[g(`label`,{class:`field`,children:[g(`span`,{children:k(`editor-text-about`)}),g(`textarea`,{class:`editor-source`,"data-own-undo":l!==null||void 0,wrap:`off`,spellcheck:!1,autocapitalize:`off`,readOnly:c&&l===null,value:l??o,onInput:t=>e.type(t.currentTarget.value)})]}),g(`div`,{class:`row`,children:[l!==null&&g(p,{children:[g(A,{kind:`primary`,disabled:r,onClick:a,children:k(`editor-apply`)}),g(A,{onClick:()=>{e.type(null),m(k(`editor-dropped`),()=>e.type(l))},children:k(`editor-drop`)})]}),g(n,{text:l??o,children:k(`editor-copy-text`)})]}),g(t,{problems:l===null?s:i,source:l??o})]})}function dt({where:e,onSeek:t,onClose:n}){let{document:r,set:i,faults:a,stale:s}=K(),l=a.filter(({stray:e,path:t})=>!(s&&e&&F(r,t)===void 0)),u=({path:e})=>e.map((t,n)=>n>1&&P(r,[...e.slice(0,n),`name`]));return g(o,{title:k(`editor-to-mend`),onClose:n,children:[a.length===0&&g(`p`,{children:k(`editor-sound`)}),g(`div`,{class:`problems`,children:l.map(n=>g(`div`,{class:`stack tight`,children:[g(`button`,{type:`button`,class:`place editor-lead`,onClick:()=>t(n),children:[[e(n),...u(n)].filter(Boolean).join(` › `),` `,g(`code`,{children:n.path.findLast(e=>typeof e==`string`)})]}),g(`p`,{children:g(c,{text:n.message})}),n.hint&&g(`p`,{class:`faint`,children:g(c,{text:n.hint})}),n.stray&&g(A,{icon:`bin`,disabled:s,onClick:()=>i(n.path,void 0),children:k(`editor-remove-key`)})]},JSON.stringify([n.path,n.message])))})]})}var $=`text`;function en({work:e,library:n}){let{past:r,now:i,future:o}=e.history.value,c=R(i.document,[`ruleset`])?.toLowerCase()??``,l=v(async()=>({ruleset:c,sections:(await se(c))?.sections}),c),d=v(e=>y.proofScenario(i,e),i,200),f=x(),p=x(),[{tab:m},_]=ee({tab:``}),[b,S]=s(!1),[C,w]=ct(),T=P(i.document,[`title`])??k(`editor-untitled`);D(T),tn(e);let E=l.value?.ruleset===c,O=E&&l.value?.sections||[],j=e.typed.value!==null,M=m===$||j?void 0:O.find(({id:e})=>e===m)??O[0],{faults:N=[],text:ae=``}=d.value??{},F={document:i.document,set:e.set,faults:N,text:ae,stale:d.pending||j},I=e=>function(e,t){return e.flatMap(e=>e.paths.map(t=>({section:e,start:t}))).filter(({start:e})=>ie(t,e)).sort((e,t)=>t.start.length-e.start.length)[0]?.section}(O,e.path)?.id??$,L=e=>k(e===$?`editor-text`:`${c}-editor-${e}`),z=t=>j?(_({tab:$}),p.run(()=>e.apply().then(t))):t(),B=e=>{S(!1),z(()=>{_({tab:I(e)}),w(e.path)})},V=t=>async()=>{let{text:n,faults:r}=await y.proofScenario(e.draft);r.length>0?S(!0):t(n)},H=async()=>{await e.apply().catch(()=>{});let t=e.typed.value??(await y.proofScenario(e.draft)).text,n=(P(e.draft.document,[`title`])??T).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join(`-`)??`scenario`;a(`${n}.toml`,new Blob([t],{type:`application/toml`}))};return g(G,{value:F,children:[g(`div`,{class:`stack editor-bench`,children:[g(`div`,{class:`editor-head`,children:[g(`div`,{children:[g(`a`,{class:`faint`,href:`/editor`,children:k(`editor-shelf`)}),g(`h1`,{children:T})]}),g(`div`,{class:`row`,children:[g(A,{icon:`save`,disabled:f.busy,onClick:()=>f.run(H),children:k(`editor-export`)}),g(A,{disabled:f.busy,onClick:()=>z(()=>f.run(V(te))),children:k(`editor-study`)}),g(A,{kind:`primary`,disabled:f.busy,onClick:()=>z(()=>f.run(V(ne))),children:k(`editor-start`)})]})]}),e.unsaved.value&&g(re,{tone:`bad`,children:k(`editor-unsaved`)}),g(t,{problems:[f,d,l].find(({problems:e})=>e.length>0)?.problems??[]}),g(`nav`,{class:`editor-tabs`,"aria-label":k(`editor-sections`),children:(E?[...O.map(({id:e})=>e),$]:[]).map(e=>{let t=N.filter(t=>I(t)===e).length;return g(`button`,{type:`button`,"data-tab":e,"aria-current":e===(M?.id??$),onClick:()=>z(()=>_({tab:e})),children:[L(e),t>0&&g(`b`,{title:k(`editor-faults`,{count:t}),children:t})]},e)})}),!j&&!n.games.some(({id:e})=>e===c)&&g(h,{children:g(tt,{path:[`ruleset`],label:k(`editor-ruleset`),options:n.games.map(({id:e,title:t})=>({value:e,label:t}))})}),g(ot,{value:C,children:[g(u,{value:c,children:M&&g(M.Component,{...F},M.id)}),!M&&E&&g(ut,{work:e,busy:p.busy,problems:p.problems,onApply:()=>z(()=>{})})]}),g(`div`,{class:`editor-bar`,children:[g(A,{repeats:!0,icon:`undo`,label:k(`editor-undo`),disabled:r.length===0||j,onClick:e.undo}),g(A,{repeats:!0,icon:`redo`,label:k(`editor-redo`),disabled:o.length===0||j,onClick:e.redo}),g(`div`,{class:`editor-verdict ${N.length>0?`bad`:`good`}`,role:`status`,"aria-busy":d.pending,children:[N.length>0&&g(A,{kind:`quiet`,onClick:()=>S(!0),children:k(`editor-faults`,{count:N.length})}),N.length===0&&d.value&&!d.failure&&!j&&k(`editor-sound`)]})]})]}),b&&E&&g(dt,{where:e=>L(I(e)),onSeek:B,onClose:()=>S(!1)})]})}function tn(e){l(()=>{let t=t=>{let n=/^[a-z]$/i.test(t.key)?t.key.toUpperCase():t.code.replace(`Key`,``),r=t.target instanceof Element&&t.target.closest(`[data-own-undo]`);(t.ctrlKey||t.metaKey)&&!t.altKey&&!r&&[`Z`,`Y`].includes(n)&&(t.preventDefault(),n===`Y`||t.shiftKey?e.redo():e.undo())};return addEventListener(`keydown`,t),()=>removeEventListener(`keydown`,t)},[e])}var nn=j({default:()=>rn});w({en:`editor-title = Scenario editor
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
`});function rn({id:e}){let{value:n,problems:r}=v(y.library,null);if(!n)return g(t,{problems:r});if(e===void 0)return g(ce,{library:n});let i=B(e);return i?g(en,{work:i,library:n},e):g(an,{})}function an(){return D(k(`editor-missing`)),g(`div`,{class:`centred stack`,children:[g(`h1`,{children:k(`editor-missing`)}),g(`p`,{children:k(`editor-missing-about`)}),g(`a`,{class:`button primary`,href:`/editor`,children:k(`editor-shelf`)})]})}export{de as a,at as c,Y as d,rn as default,K as f,it as i,G as l,ot as n,tt as o,q as p,et as r,nt as s,nn as t,J as u};
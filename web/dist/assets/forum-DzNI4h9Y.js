import{$ as e,An as t,At as n,Cn as r,Dn as i,Dt as a,En as o,Fn as s,Ft as c,Gt as l,It as u,Kt as d,Mt as f,Nn as p,On as m,Ot as h,Pn as g,Q as _,Tt as v,U as y,Wt as b,X as x,Zt as S,_ as C,_n as w,an as T,cn as E,ct as D,dn as O,dt as k,et as A,fn as j,ft as M,h as N,hn as P,jt as F,l as I,ln as L,nt as R,on as z,p as B,qt as V,rt as H,sn as U,tn as W,tt as G,u as K,un as q,v as J,yn as Y}from"./index-CHfj0Lru.js";import{NoteForm as X}from"./note-CQq9iTq_.js";function Z({what:e,reader:t,parts:n,disabled:r}){let[i,a]=p({}),o=async e=>{let t=await V(e);a(n=>({...n,[e]:t}))};return b(s,{children:n.map((a,s)=>b(v,{icon:i[a]?`check`:`copy`,disabled:r,onClick:()=>o(a),children:[Y(`forum-copy-${e}`,{number:s+1,of:n.length}),b(`span`,{class:`visually-hidden`,children:[`: `,t]}),b(`span`,{class:i[a]===!1?void 0:`visually-hidden`,"aria-live":`polite`,children:a in i&&` (${Y(i[a]?`copied`:`copy-failed`)})`})]},s))})}function ee({office:e,battle:t,seat:r,settled:i,prompt:o,promptIsFresh:s,onRead:l}){let{own:u,task:d,example:p,must_roll:m,offers:_}=r,[y,S]=[x(t,u.seat),e.draft(u.seat)],w=S.text.value,T=w.trim()===``,E=z(T||u.asked||u.sealed!==null&&!d?null:t=>e.read({seat:u.seat,text:w},t),[w,u.moment],200),D=E.failure?.offline?[]:E.problems,O=E.value?.immediate??!1,k=O?`immediate`:`sealable`,A=E.pending?`unread`:D.length>0?`faulty`:k;g(()=>l(A),[A]);let M=e.refusal.value,P=d!==null&&u.sealed!==null&&!T&&w!==u.sealed,I=u.seat===`referee`,L=(t.deadline?.late??`wait`)!==`wait`&&d&&u.sealed===null&&!I&&!T;return b(`section`,{class:`card stack forum-letter`,"aria-label":y,children:[b(`div`,{class:`forum-letter-head`,children:[b(`h4`,{children:y}),u.sealed!==null&&b(a,{tone:`good`,children:Y(`sealed`)}),b(J,{session:e.thrower(u),you:u})]}),d&&!m&&(I||t.turn>0)&&b(c,{blocks:I?d:d.slice(0,1)}),b(F,{problems:M?.at===u.seat?j(M.failure):[]}),!I&&o.length>0&&b(`div`,{class:`row`,children:b(Z,{what:`prompt`,reader:y,parts:o,disabled:!s})}),u.asked?b(C,{session:e.thrower(u),asked:u.asked},u.moment):b(N,{draft:S,problems:D,stale:E.pending,label:Y(`forum-message-of`,{seat:y}),placeholder:Y(I?`decision-placeholder`:`forum-paste`)}),L&&b(`p`,{class:`faint`,children:Y(w===S.saved.value?`forum-saved`:`forum-unsaved`)}),P&&b(n,{tone:`seal`,children:Y(`forum-replaces`)}),b(`div`,{class:`row forum-helps`,children:[T&&!u.asked&&_.map(({label:e,text:t})=>b(v,{kind:`quiet`,icon:`die`,onClick:()=>S.set(t),children:e},t)),A===`faulty`&&!I&&b(h,{kind:`quiet`,text:D.map(e=>function(e,t){let{message:n,hint:r,answers:i}=e,a=f(e,t),o=a?Y(`forum-question`,{words:a,message:n}):n,s=i.filter(e=>e.text!==``).map(({label:e})=>`— ${e}`);return[o,r??[],s].flat().join(`
`)}(e,w)).join(`

`),children:Y(`forum-copy-question`)}),P&&b(v,{kind:`quiet`,onClick:()=>S.set(u.sealed??``),children:Y(`forum-keep-sealed`)}),T&&p&&!m&&b(v,{kind:`quiet`,onClick:()=>S.set(p.trimEnd()),children:Y(`forum-example`)}),O&&b(v,{kind:`primary`,disabled:!i||E.pending,onClick:()=>e.playAtOnce(u,w),children:Y(`forum-at-once`)}),b(B,{draft:S})]}),E.value&&b(`section`,{class:`preview`,"aria-busy":E.pending,"aria-label":Y(`forum-reading-of`,{seat:y}),children:[b(`h4`,{children:Y(`preview`)}),b(c,{blocks:E.value.blocks})]})]})}var te=class{session;busy=i(!1);refusal=i(null);drafts=new Map;seats=i([]);closing=new AbortController;token;moments=``;constructor(e){this.session=e,this.token=e.token}draft(e){let t=this.drafts.get(e);if(t)return t;let n=new K(`${this.token}:${e}`);return this.drafts.set(e,n),I(n,this.keeping(e),this.closing.signal),n}close(){this.closing.abort()}keeping(e){let{token:t}=this,n=o(()=>this.seats.value.find(({own:t})=>t.seat===e));return{stage:o(()=>n.value?.stage),isSealed:()=>n.value?.own.sealed!==null,load:()=>q(`internal/forum/letter`,{token:t,query:{seat:e}}),save:({stage:r,text:i})=>{let a={stage:r,text:i===n.value?.own.sealed?``:i};return q(`internal/forum/letter`,{token:t,body:{seat:e,draft:a}})}}}async correspondents(e){let t=await q(`internal/forum`,{token:this.token,signal:e});return e.aborted||this.follow(t),t}follow(e){for(let{own:t,stage:n,returned:r,played:i}of e){let e=this.draft(t.seat),a=t.sealed??r,o=a===null&&e.isSealed,s=e.text.value;e.follow({stage:n,sealed:a,played:i}),o&&e.text.value===s&&e.set(``)}this.seats.value=e;let t=e.map(({own:e})=>e.moment).join();t!==this.moments&&this.refusal.value?.failure.offline&&(this.refusal.value=null),this.moments=t}read(e,t){return q(`internal/forum/preview`,{token:this.token,body:e,signal:t})}posts({format:e,lang:t,brief:n,onlySecrets:r,offset:i},a){let o={format:e,brief:String(n),only_secrets:String(r),offset:i};return q(`internal/forum/posts`,{token:this.token,query:o,lang:t,signal:a})}picture({turn:e,reader:t},n,r){return L.picture(this.token,{turn:e,as:t,...r},n)}async play(e){let t=e.map(({seat:e,moment:t})=>({seat:e,moment:t,text:this.draft(e).text.value}));for(let{seat:e,text:n}of t)this.draft(e).markSent(n);return this.act(``,`play`,{letters:t})}async playAtOnce({seat:e,moment:t},n){let r=await this.act(e,`play`,{letters:[{seat:e,moment:t,text:n}]});return r&&this.draft(e).text.value===n&&this.draft(e).set(``),r}thrower(e){let{seat:t,moment:n}=e;return{busy:this.busy,refusal:this.refusal,enterDice:t=>this.playAtOnce(e,t),throwByHand:e=>this.act(t,`by-hand`,{seat:t,moment:n,rolls:e})}}async act(e,t,n){if(this.busy.value)return!1;this.busy.value=!0,this.refusal.value=null;let r=this.moments,i=await U(O(`internal/forum/${t}`,this.token,n)).catch(E.from),a=this.moments!==r;return i instanceof E&&!(i.offline&&a)&&(this.refusal.value={failure:i,at:e}),await this.session.refresh(),this.busy.value=!1,!(i instanceof E)}},ne=[{value:`ru`,label:`Русский`},{value:`en`,label:`English`}],Q=r(`forum-lang`,null),$=()=>Q.value??w.value;function re({office:t,battle:n,posts:r}){let i=r.value?.[0],a=z((i&&(async()=>(await t.picture(i,$(),{...R,format:`svg`})).text()))??null,[i?.parts,$()]),o=r.pending||t.busy.value;return b(`div`,{class:`forum-posts`,children:[b(`div`,{class:`stack tight`,children:[b(`div`,{class:`row pickers`,children:[b(_,{}),b(D,{label:Y(`forum-language`),value:$(),options:ne,onChange:Q.set}),b(k,{label:Y(`share-brief`),value:e.value,onChange:e.set}),!n.finished&&b(k,{label:Y(`forum-only-secrets`),value:G.value,onChange:G.set})]}),b(F,{problems:r.problems}),r.value?.map(e=>b(ie,{office:t,battle:n,post:e,stale:o},e.reader))]}),a.value&&b(u,{svg:a.value})]})}function ie({office:e,battle:t,post:n,stale:r}){let i=n.reader===`public`,a=i?Y(`forum-everyone`):x(t,n.reader),{run:o,busy:s,problems:c}=T(),[u,f]=p(),m=u?.of===n.parts[0]?u?.done:void 0,h=()=>e.picture(n,$(),R),g=async()=>f({of:n.parts[0],done:await d(h())});return b(`div`,{class:i?`forum-post`:`forum-post private`,children:[b(`b`,{children:Y(i?`forum-public`:`forum-private`,{seat:a})}),b(`div`,{class:`row`,children:[b(Z,{what:`post`,reader:a,parts:n.parts,disabled:r}),l()&&b(v,{kind:`quiet`,icon:m?`check`:`copy`,label:`${Y(`forum-copy-picture`)}: ${a}`,disabled:r||s,onClick:()=>o(g),children:Y(m===!1?`copy-failed`:`forum-copy-picture`)})]}),b(H,{battle:t,turn:n.turn,eyes:n.reader,reader:a,disabled:r,draw:t=>e.picture(n,$(),t)}),b(F,{problems:c}),b(`details`,{children:[b(`summary`,{children:Y(`forum-read`)}),n.parts.map((e,t)=>b(`pre`,{children:e},t))]})]})}var ae={Component:function({session:n,desk:r}){let{battle:i,version:a}=r,{token:o}=n,c=m(()=>new te(n),[n]),l=z(e=>c.correspondents(e),a),u=function(t,n,r){let i=-new Date(r*1e3).getTimezoneOffset(),a={format:A.value,lang:$(),brief:e.value,onlySecrets:G.value,offset:i};return z(e=>t.posts(a,e),[a,n])}(c,a,i.deadline?.due??0),[d,f]=p({}),h=t(null);g(()=>()=>c.close(),[c]),g(()=>(W(`${M}#${o}`),()=>void(S.value.pathname===`/battle/forum`&&W(`/battle${S.value.hash}`))),[o]);let _=i.finished?[]:l.value??[],C=!l.pending&&!c.busy.value,w=({own:e})=>c.draft(e.seat).text.value,T=_.filter(e=>e.task&&w(e).trim()!==``&&w(e)!==e.own.sealed),E={dice:_.filter(({own:e})=>e.asked),press:T.filter(({own:e})=>d[e.seat]===`immediate`),fault:T.filter(({own:e})=>d[e.seat]===`faulty`),message:_.filter(e=>e.task&&e.own.sealed===null&&!T.includes(e))},[D,O=[]]=Object.entries(E).find(([,e])=>e.length>0)??[],k=async()=>{await c.play(T.map(({own:e})=>e))&&h.current?.focus()},N=c.refusal.value,I=({task:e,own:t})=>e!==null||t.asked!==null,L=e=>b(ee,{office:c,battle:i,seat:e,settled:C,prompt:u.value?.find(({reader:t})=>t===e.own.seat)?.prompt??[],promptIsFresh:!u.pending&&C,onRead:t=>f(n=>({...n,[e.own.seat]:t}))},e.own.seat),R=_.filter(e=>!I(e));return b(`div`,{class:`forum stack`,"aria-busy":!C||u.pending,children:[b(`h3`,{ref:h,tabIndex:-1,children:Y(`forum-posts`)}),b(re,{office:c,battle:i,posts:u}),b(`details`,{children:[b(`summary`,{children:Y(`tool-note`)}),b(X,{session:n,desk:r})]}),b(F,{problems:l.problems}),_.length>0&&b(s,{children:[b(`h3`,{children:Y(`forum-messages`,{turn:i.turn_title})}),i.deadline&&b(y,{deadline:i.deadline,children:[Y(`deadline-gives-${i.deadline.late}`),` `,i.deadline.late!==`wait`&&Y(`forum-counted`)]}),b(`div`,{class:`forum-letters`,children:_.filter(I).map(L)}),R.length>0&&b(`details`,{children:[b(`summary`,{children:Y(`forum-resting`,{seats:P(R.map(({own:e})=>x(i,e.seat)))})}),b(`div`,{class:`forum-letters`,children:R.map(L)})]}),b(F,{problems:N?.at===``?j(N.failure):[]}),b(`div`,{class:`forum-bar`,children:[b(`span`,{role:`status`,children:Y(`forum-needs-${D??`nothing`}`,{seats:P(O.map(({own:e})=>x(i,e.seat)))})}),b(v,{kind:`primary`,disabled:!C||!!D||T.length===0,onClick:k,children:Y(`forum-play`)})]})]})]})},words:{en:`## Posts

forum-posts = Posts to send
forum-language = Language of the posts
forum-only-secrets = In private posts, only the secrets
forum-everyone = everyone
forum-public = For everyone, with nobody's secrets
forum-private = Privately to: { $seat }
forum-copy-post = { $of ->
        [1] Copy the post
       *[other] Copy part { $number } of { $of }
    }
forum-copy-prompt = { $of ->
        [1] Copy the prompt
       *[other] Copy the prompt, part { $number } of { $of }
    }
forum-copy-picture = Copy the picture
forum-read = Read it

## Messages

forum-messages = Messages. { $turn }
forum-message-of = The message: { $seat }
forum-reading-of = How the message is read: { $seat }
forum-paste = Paste the player's message, tags and all, and any dice that were thrown for it
forum-counted = A message that is pasted here by then is played.
forum-saved = The message is saved.
forum-unsaved = The message is not saved yet.
forum-copy-question = Copy the question
forum-question = “{ $words }”: { $message }
forum-example = Fill in a suggestion
forum-at-once = Play it now
forum-resting = Out of turn: { $seats }
forum-needs-dice = Enter the dice: { $seats }
forum-needs-press = First press “Play it now”: { $seats }
forum-needs-message = No message yet: { $seats }
forum-needs-fault = Mend the message: { $seats }
forum-needs-nothing = Every message is in.
forum-play = Play the turn
forum-replaces = This seat has already sealed a decision. Playing the turn puts this message in its place.
forum-keep-sealed = Keep the sealed decision
`,ru:`## Posts

forum-posts = Посты к отправке
forum-language = Язык постов
forum-only-secrets = В личных постах — только тайное
forum-everyone = для всех
forum-public = Для всех, без чьих-либо тайн
forum-private = Лично: { $seat }
forum-copy-post = { $of ->
        [1] Скопировать пост
       *[other] Скопировать часть { $number } из { $of }
    }
forum-copy-prompt = { $of ->
        [1] Скопировать запрос игроку
       *[other] Скопировать запрос, часть { $number } из { $of }
    }
forum-copy-picture = Скопировать картинку
forum-read = Прочитать

## Messages

forum-messages = Сообщения. { $turn }
forum-message-of = Сообщение: { $seat }
forum-reading-of = Как понято сообщение: { $seat }
forum-paste = Вставьте сообщение игрока как есть, с тегами, и кубики, если их бросали на форуме
forum-counted = Сообщение, вставленное сюда до срока, будет разыграно.
forum-saved = Сообщение сохранено.
forum-unsaved = Сообщение ещё не сохранено.
forum-copy-question = Скопировать вопрос
forum-question = «{ $words }»: { $message }
forum-example = Вставить подсказку
forum-at-once = Выполнить сейчас
forum-resting = Вне очереди: { $seats }
forum-needs-dice = Введите кубики: { $seats }
forum-needs-press = Сначала нажмите «Выполнить сейчас»: { $seats }
forum-needs-message = Нет сообщения: { $seats }
forum-needs-fault = Исправьте сообщение: { $seats }
forum-needs-nothing = Все сообщения на месте.
forum-play = Разыграть ход
forum-replaces = У этого участника уже есть запечатанное решение. Если разыграть ход, его заменит это сообщение.
forum-keep-sealed = Оставить запечатанное решение
`},wide:!0};export{ae as default};
import{$ as e,At as t,Dn as n,Dt as r,En as i,Et as a,Ft as o,Gt as s,H as c,Kt as l,Mn as u,Nn as d,Pn as f,Pt as p,Q as m,Sn as h,Tn as g,Ut as _,Wt as v,Xt as y,Y as b,Z as x,_ as S,an as C,c as w,cn as T,dn as E,dt as D,en as O,et as k,f as A,g as j,gn as M,in as N,jt as P,kn as F,kt as I,l as L,ln as R,m as z,mn as B,nt as V,on as H,sn as U,st as W,tt as G,un as K,ut as q,vn as J,wt as Y}from"./index-CMf1eP1o.js";import{NoteForm as X}from"./note-SHRwHc4R.js";function Z({what:e,reader:t,parts:n,disabled:r}){let[i,a]=u({}),o=async e=>{let t=await l(e);a(n=>({...n,[e]:t}))};return _(f,{children:n.map((a,s)=>_(Y,{icon:i[a]?`check`:`copy`,disabled:r,onClick:()=>o(a),children:[J(`forum-copy-${e}`,{number:s+1,of:n.length}),_(`span`,{class:`visually-hidden`,children:[`: `,t]}),_(`span`,{class:i[a]===!1?void 0:`visually-hidden`,"aria-live":`polite`,children:a in i&&` (${J(i[a]?`copied`:`copy-failed`)})`})]},s))})}function ee({office:e,battle:n,seat:i,settled:o,prompt:s,promptIsFresh:c,onRead:l}){let{own:u,task:f,example:m,must_roll:h,offers:g}=i,[v,y]=[b(n,u.seat),e.draft(u.seat)],x=y.text.value,w=x.trim()===``,T=C(w||u.asked||u.sealed!==null&&!f?null:t=>e.read({seat:u.seat,text:x},t),[x,u.moment],200),D=T.failure?.offline?[]:T.problems,O=T.value?.immediate??!1,k=O?`immediate`:`sealable`,M=T.pending?`unread`:D.length>0?`faulty`:k;d(()=>l(M),[M]);let N=e.refusal.value,F=f!==null&&u.sealed!==null&&!w&&x!==u.sealed,L=u.seat===`referee`,R=(n.deadline?.late??`wait`)!==`wait`&&f&&u.sealed===null&&!L&&!w;return _(`section`,{class:`card stack forum-letter`,"aria-label":v,children:[_(`div`,{class:`forum-letter-head`,children:[_(`h4`,{children:v}),u.sealed!==null&&_(a,{tone:`good`,children:J(`sealed`)}),_(S,{session:e.thrower(u),you:u})]}),f&&!h&&(L||n.turn>0)&&_(p,{blocks:L?f:f.slice(0,1)}),_(t,{problems:N?.at===u.seat?E(N.failure):[]}),!L&&s.length>0&&_(`div`,{class:`row`,children:_(Z,{what:`prompt`,reader:v,parts:s,disabled:!c})}),u.asked?_(j,{session:e.thrower(u),asked:u.asked},u.moment):_(z,{draft:y,problems:D,stale:T.pending,label:J(`forum-message-of`,{seat:v}),placeholder:J(L?`decision-placeholder`:`forum-paste`)}),R&&_(`p`,{class:`faint`,children:J(x===y.saved.value?`forum-saved`:`forum-unsaved`)}),F&&_(I,{tone:`seal`,children:J(`forum-replaces`)}),_(`div`,{class:`row forum-helps`,children:[w&&!u.asked&&g.map(({label:e,text:t})=>_(Y,{kind:`quiet`,icon:`die`,onClick:()=>y.set(t),children:e},t)),M===`faulty`&&!L&&_(r,{kind:`quiet`,text:D.map(e=>function(e,t){let{message:n,hint:r,answers:i}=e,a=P(e,t),o=a?J(`forum-question`,{words:a,message:n}):n,s=i.filter(e=>e.text!==``).map(({label:e})=>`— ${e}`);return[o,r??[],s].flat().join(`
`)}(e,x)).join(`

`),children:J(`forum-copy-question`)}),F&&_(Y,{kind:`quiet`,onClick:()=>y.set(u.sealed??``),children:J(`forum-keep-sealed`)}),w&&m&&!h&&_(Y,{kind:`quiet`,onClick:()=>y.set(m.trimEnd()),children:J(`forum-example`)}),O&&_(Y,{kind:`primary`,disabled:!o||T.pending,onClick:()=>e.playAtOnce(u,x),children:J(`forum-at-once`)}),_(A,{draft:y})]}),T.value&&_(`section`,{class:`preview`,"aria-busy":T.pending,"aria-label":J(`forum-reading-of`,{seat:v}),children:[_(`h4`,{children:J(`preview`)}),_(p,{blocks:T.value.blocks})]})]})}var te=class{session;busy=i(!1);refusal=i(null);drafts=new Map;seats=i([]);closing=new AbortController;token;moments=``;constructor(e){this.session=e,this.token=e.token}draft(e){let t=this.drafts.get(e);if(t)return t;let n=new L(`${this.token}:${e}`);return this.drafts.set(e,n),w(n,this.keeping(e),this.closing.signal),n}close(){this.closing.abort()}keeping(e){let{token:t}=this,n=g(()=>this.seats.value.find(({own:t})=>t.seat===e));return{stage:g(()=>n.value?.stage),isSealed:()=>n.value?.own.sealed!==null,load:()=>R(`internal/forum/letter`,{token:t,query:{seat:e}}),save:({stage:r,text:i})=>{let a={stage:r,text:i===n.value?.own.sealed?``:i};return R(`internal/forum/letter`,{token:t,body:{seat:e,draft:a}})}}}async correspondents(e){let t=await R(`internal/forum`,{token:this.token,signal:e});return e.aborted||this.follow(t),t}follow(e){for(let{own:t,stage:n,returned:r,played:i}of e){let e=this.draft(t.seat),a=t.sealed??r,o=a===null&&e.isSealed,s=e.text.value;e.follow({stage:n,sealed:a,played:i}),o&&e.text.value===s&&e.set(``)}this.seats.value=e;let t=e.map(({own:e})=>e.moment).join();t!==this.moments&&this.refusal.value?.failure.offline&&(this.refusal.value=null),this.moments=t}read(e,t){return R(`internal/forum/preview`,{token:this.token,body:e,signal:t})}posts({format:e,lang:t,brief:n,onlySecrets:r,offset:i},a){let o={format:e,brief:String(n),only_secrets:String(r),offset:i};return R(`internal/forum/posts`,{token:this.token,query:o,lang:t,signal:a})}picture({turn:e,reader:t},n,r){return T.picture(this.token,{turn:e,as:t,...r},n)}async play(e){let t=e.map(({seat:e,moment:t})=>({seat:e,moment:t,text:this.draft(e).text.value}));for(let{seat:e,text:n}of t)this.draft(e).markSent(n);return this.act(``,`play`,{letters:t})}async playAtOnce({seat:e,moment:t},n){let r=await this.act(e,`play`,{letters:[{seat:e,moment:t,text:n}]});return r&&this.draft(e).text.value===n&&this.draft(e).set(``),r}thrower(e){let{seat:t,moment:n}=e;return{busy:this.busy,refusal:this.refusal,enterDice:t=>this.playAtOnce(e,t),throwByHand:e=>this.act(t,`by-hand`,{seat:t,moment:n,rolls:e})}}async act(e,t,n){if(this.busy.value)return!1;this.busy.value=!0,this.refusal.value=null;let r=await H(K(`internal/forum/${t}`,this.token,n)).catch(U.from);return r instanceof U&&(this.refusal.value={failure:r,at:e}),await this.session.refresh(),this.busy.value=!1,!(r instanceof U)}},ne=[{value:`ru`,label:`Русский`},{value:`en`,label:`English`}],Q=h(`forum-lang`,null),$=()=>Q.value??M.value;function re({office:e,battle:n,posts:r}){let i=r.value?.[0],a=C((i&&(async()=>(await e.picture(i,$(),{...G,format:`svg`})).text()))??null,[i?.parts,$()]),s=r.pending||e.busy.value;return _(`div`,{class:`forum-posts`,children:[_(`div`,{class:`stack tight`,children:[_(`div`,{class:`row pickers`,children:[_(x,{}),_(W,{label:J(`forum-language`),value:$(),options:ne,onChange:Q.set}),_(q,{label:J(`share-brief`),value:m.value,onChange:m.set}),!n.finished&&_(q,{label:J(`forum-only-secrets`),value:k.value,onChange:k.set})]}),_(t,{problems:r.problems}),r.value?.map(t=>_(ie,{office:e,battle:n,post:t,stale:s},t.reader))]}),a.value&&_(o,{svg:a.value})]})}function ie({office:e,battle:n,post:r,stale:i}){let a=r.reader===`public`,o=a?J(`forum-everyone`):b(n,r.reader),{run:c,busy:l,problems:d}=N(),[f,p]=u(),m=f?.of===r.parts[0]?f?.done:void 0,h=()=>e.picture(r,$(),G),g=async()=>p({of:r.parts[0],done:await s(h())});return _(`div`,{class:a?`forum-post`:`forum-post private`,children:[_(`b`,{children:J(a?`forum-public`:`forum-private`,{seat:o})}),_(`div`,{class:`row`,children:[_(Z,{what:`post`,reader:o,parts:r.parts,disabled:i}),v()&&_(Y,{kind:`quiet`,icon:m?`check`:`copy`,label:`${J(`forum-copy-picture`)}: ${o}`,disabled:i||l,onClick:()=>c(g),children:J(m===!1?`copy-failed`:`forum-copy-picture`)})]}),_(V,{battle:n,turn:r.turn,eyes:r.reader,reader:o,disabled:i,draw:t=>e.picture(r,$(),t)}),_(t,{problems:d}),_(`details`,{children:[_(`summary`,{children:J(`forum-read`)}),r.parts.map((e,t)=>_(`pre`,{children:e},t))]})]})}var ae={Component:function({session:r,desk:i}){let{battle:a,version:o}=i,{token:s}=r,l=n(()=>new te(r),[r]),p=C(e=>l.correspondents(e),o),h=function(t,n,r){let i=-new Date(r*1e3).getTimezoneOffset(),a={format:e.value,lang:$(),brief:m.value,onlySecrets:k.value,offset:i};return C(e=>t.posts(a,e),[a,n])}(l,o,a.deadline?.due??0),[g,v]=u({}),x=F(null);d(()=>()=>l.close(),[l]),d(()=>(O(`${D}#${s}`),()=>void(y.value.pathname===`/battle/forum`&&O(`/battle${y.value.hash}`))),[s]);let S=a.finished?[]:p.value??[],w=!p.pending&&!l.busy.value,T=({own:e})=>l.draft(e.seat).text.value,A=S.filter(e=>e.task&&T(e).trim()!==``&&T(e)!==e.own.sealed),j={dice:S.filter(({own:e})=>e.asked),press:A.filter(({own:e})=>g[e.seat]===`immediate`),fault:A.filter(({own:e})=>g[e.seat]===`faulty`),message:S.filter(e=>e.task&&e.own.sealed===null&&!A.includes(e))},[M,N=[]]=Object.entries(j).find(([,e])=>e.length>0)??[],P=async()=>{await l.play(A.map(({own:e})=>e))&&x.current?.focus()},I=l.refusal.value,L=({task:e,own:t})=>e!==null||t.asked!==null,R=e=>_(ee,{office:l,battle:a,seat:e,settled:w,prompt:h.value?.find(({reader:t})=>t===e.own.seat)?.prompt??[],promptIsFresh:!h.pending&&w,onRead:t=>v(n=>({...n,[e.own.seat]:t}))},e.own.seat),z=S.filter(e=>!L(e));return _(`div`,{class:`forum stack`,"aria-busy":!w||h.pending,children:[_(`h3`,{ref:x,tabIndex:-1,children:J(`forum-posts`)}),_(re,{office:l,battle:a,posts:h}),_(`details`,{children:[_(`summary`,{children:J(`tool-note`)}),_(X,{session:r,desk:i})]}),_(t,{problems:p.problems}),S.length>0&&_(f,{children:[_(`h3`,{children:J(`forum-messages`,{turn:a.turn_title})}),a.deadline&&_(c,{deadline:a.deadline,children:[J(`deadline-gives-${a.deadline.late}`),` `,a.deadline.late!==`wait`&&J(`forum-counted`)]}),_(`div`,{class:`forum-letters`,children:S.filter(L).map(R)}),z.length>0&&_(`details`,{children:[_(`summary`,{children:J(`forum-resting`,{seats:B(z.map(({own:e})=>b(a,e.seat)))})}),_(`div`,{class:`forum-letters`,children:z.map(R)})]}),_(t,{problems:I?.at===``?E(I.failure):[]}),_(`div`,{class:`forum-bar`,children:[_(`span`,{role:`status`,children:J(`forum-needs-${M??`nothing`}`,{seats:B(N.map(({own:e})=>b(a,e.seat)))})}),_(Y,{kind:`primary`,disabled:!w||!!M||A.length===0,onClick:P,children:J(`forum-play`)})]})]})]})},words:{en:`## Posts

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
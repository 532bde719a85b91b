import{At as e,C as t,Ct as n,D as r,F as i,J as a,K as o,O as s,Ot as c,P as l,S as u,St as d,T as f,Tt as p,V as m,X as h,Z as g,_,at as v,bt as y,ct as b,dt as x,f as S,ft as C,gt as w,j as T,k as E,kt as D,l as O,mt as k,ot as A,p as j,q as M,st as N,tt as P,u as F,ut as I,vt as L,z as R}from"./index-BJU1xpS7.js";function z({what:t,reader:n,parts:r,disabled:i}){let[o,s]=c({}),l=async e=>{let t=await a(e);s(n=>({...n,[e]:t}))};return g(e,{children:r.map((e,a)=>g(R,{icon:o[e]?`check`:`copy`,disabled:i,onClick:()=>l(e),children:[L(`forum-copy-${t}`,{number:a+1,of:r.length}),g(`span`,{class:`visually-hidden`,children:[`: `,n]}),g(`span`,{class:o[e]===!1?void 0:`visually-hidden`,"aria-live":`polite`,children:e in o&&` (${L(o[e]?`copied`:`copy-failed`)})`})]},a))})}var B=4;function V({office:e,battle:t,seat:n,settled:i,prompt:a,promptIsFresh:o,onRead:s}){let{own:u,task:d,example:f,must_roll:p,offers:h}=n,[v,y]=[_(t,u.seat),e.draft(u.seat)],b=y.text.value,C=b.trim()===``,w=A(C||u.asked?null:t=>e.read({seat:u.seat,text:b},t),[b,u.moment],200),E=w.failure?.offline?[]:w.problems,O=!w.pending&&E.length>0;D(()=>s(O),[O]);let k=[...new Set(E.flatMap(({line:e})=>e??[]))],M=e=>y.set(b.split(`
`).toSpliced(e-1,1).join(`
`)),[N,P]=c(``),I=async t=>{await e.playAtOnce(u,t,N.match(/\d+/g)?.map(Number)??[])&&P(``)},V=g(`div`,{class:`stack tight`,children:[g(r,{label:L(`forum-thrown`),value:N,onChange:P}),g(`div`,{class:`row`,children:h.map(({label:e,text:t})=>g(R,{icon:`die`,disabled:!i,onClick:()=>I(t),children:e},t))})]}),H=e.refusal.value,U=u.seat===`referee`;return g(`section`,{class:`card stack forum-letter`,"aria-label":v,children:[g(`div`,{class:`forum-letter-head`,children:[g(`h4`,{children:v}),u.sealed!==null&&g(m,{tone:`good`,children:L(`sealed`)}),g(j,{session:e.thrower(u),you:u})]}),d&&(U||t.turn>0)&&g(l,{blocks:U?d:d.slice(0,1)}),p&&V,g(T,{problems:H?.at===u.seat?x(H.failure):[]}),!U&&a.length>0&&g(`div`,{class:`row`,children:g(z,{what:`prompt`,reader:v,parts:a,disabled:!o})}),!p&&h.length>0&&g(`details`,{children:[g(`summary`,{children:L(`forum-more-rolls`)}),V]}),u.asked?g(S,{session:e.thrower(u),asked:u.asked},u.moment):g(F,{text:b,problems:E,label:L(`forum-message-of`,{seat:v}),placeholder:L(U?`decision-placeholder`:`forum-paste`),onChange:e=>y.set(e)}),g(`div`,{class:`row forum-helps`,children:[O&&k.length<=B&&k.map(e=>g(R,{kind:`quiet`,icon:`close`,onClick:()=>M(e),children:L(`forum-strike`,{line:e})},e)),C&&y.leftover.value&&g(R,{kind:`quiet`,onClick:()=>y.restoreLeftover(),children:L(`restore-draft`)}),C&&f&&!p&&g(R,{kind:`quiet`,onClick:()=>y.set(f.trimEnd()),children:L(`forum-example`)}),w.value?.immediate&&g(R,{kind:`primary`,disabled:!i||w.pending,onClick:()=>I(b),children:L(`forum-at-once`)})]}),w.value&&g(`section`,{class:`preview`,"aria-busy":w.pending,"aria-label":L(`forum-reading-of`,{seat:v}),children:[g(`h4`,{children:L(`preview`)}),g(l,{blocks:w.value.blocks})]})]})}var H=class{session;busy=d(!1);refusal=d(null);edition=d(0);drafts=new Map;token;constructor(e){this.session=e,this.token=e.token}draft(e){let t=this.drafts.get(e)??new O(`${this.token}:${e}`);return this.drafts.set(e,t),t}async correspondents(e){let t=await I(`internal/forum`,{token:this.token,signal:e});if(!e.aborted)for(let{own:e,stage:n,returned:r}of t)this.draft(e.seat).enter(n,e.sealed??r);return t}read(e,t){return I(`internal/forum/preview`,{token:this.token,body:e,signal:t})}posts({format:e,lang:t,brief:n},r){let i={format:e,brief:String(n)};return I(`internal/forum/posts`,{token:this.token,query:i,lang:t,signal:r})}picture({turn:e,reader:t},n,r){let i={token:this.token,query:{turn:e,as:t,format:r},lang:n};return C(`v1/battle/picture`,i,e=>e.blob())}async play(e){let t=e.map(({seat:e,moment:t})=>({seat:e,moment:t,text:this.draft(e).text.value}));for(let{seat:e,text:n}of t)this.draft(e).markSent(n);let n=await this.act(``,`play`,{letters:t});if(!n)for(let{seat:e}of t)this.draft(e).markSent(``);return n}async playAtOnce({seat:e,moment:t},n,r){let i=await this.act(e,`play`,{letters:[{seat:e,moment:t,text:n,thrown:r}]});return i&&this.draft(e).text.value===n&&this.draft(e).set(``),i}thrower({seat:e,moment:t}){let n=n=>this.act(e,`dice`,{seat:e,moment:t,dice:n});return{busy:this.busy,refusal:this.refusal,enterDice:e=>n({faces:e}),throwByHand:e=>n({by_hand:e})}}async act(e,t,n){if(this.busy.value)return!1;this.busy.value=!0,this.refusal.value=null;let r=I(`internal/forum/${t}`,{token:this.token,body:n}),i=await N(r).catch(b.from);return await this.session.refresh(),i instanceof b&&(this.refusal.value={failure:i,at:e}),this.edition.value+=1,this.busy.value=!1,!(i instanceof b)}},U=[{value:`ru`,label:`Русский`},{value:`en`,label:`English`}],W=y(`forum-lang`,null),G=y(`forum-brief`,!1),K=()=>W.value??w.value;function q({office:e,battle:t,posts:n}){let r=n.value?.[0],a=A((r&&(async()=>(await e.picture(r,K(),`svg`)).text()))??null,[r?.parts,K()]),o=n.pending||e.busy.value;return g(`div`,{class:`forum-posts`,children:[g(`div`,{class:`stack tight`,children:[g(`div`,{class:`row pickers`,children:[g(u,{}),g(f,{label:L(`forum-language`),value:K(),options:U,onChange:W.set}),g(s,{label:L(`forum-brief`),value:G.value,onChange:G.set})]}),g(T,{problems:n.problems}),n.value?.map(n=>g(J,{office:e,battle:t,post:n,stale:o},n.reader))]}),a.value&&g(i,{svg:a.value})]})}function J({office:e,battle:t,post:n,stale:r}){let i=n.reader===`public`,a=i?L(`forum-everyone`):_(t,n.reader),{run:s,busy:l,problems:u}=v(),[d,f]=c(),p=d?.of===n.parts[0]?d?.done:void 0,m=()=>e.picture(n,K(),`png`),y=async()=>f({of:n.parts[0],done:await M(m())}),b=async()=>h(`${t.ruleset}-${n.turn}-${n.reader}.png`,await m());return g(`div`,{class:i?`forum-post`:`forum-post private`,children:[g(`b`,{children:L(i?`forum-public`:`forum-private`,{seat:a})}),g(`div`,{class:`row`,children:[g(z,{what:`post`,reader:a,parts:n.parts,disabled:r}),o()&&g(R,{kind:`quiet`,icon:p?`check`:`copy`,label:`${L(`forum-copy-picture`)}: ${a}`,disabled:r||l,onClick:()=>s(y),children:L(p===!1?`copy-failed`:`forum-copy-picture`)}),g(R,{kind:`quiet`,icon:`save`,label:`${L(`save-picture`)}: ${a}`,disabled:r||l,onClick:()=>s(b),children:g(`span`,{class:`roomy`,children:L(`save-picture`)})})]}),g(T,{problems:u}),g(`details`,{children:[g(`summary`,{children:L(`forum-read`)}),n.parts.map((e,t)=>g(`pre`,{children:e},t))]})]})}var Y={Component:function({session:r,desk:{battle:i,version:a}}){let{token:o}=r,s=n(()=>new H(r),[r]),l=[a,s.edition.value],u=A(e=>s.correspondents(e),l),d=function(e,n){let r={format:t.value,lang:K(),brief:G.value};return A(t=>e.posts(r,t),[r,n])}(s,l),[f,m]=c({}),h=p(null);D(()=>(P(`${E}#${o}`),()=>void(location.pathname===`/battle/forum`&&P(`/battle${location.hash}`))),[o]);let v=i.finished?[]:u.value??[],y=!u.pending&&!s.busy.value,b=({own:e})=>s.draft(e.seat).text.value,S=v.filter(e=>e.task&&b(e).trim()!==``&&b(e)!==e.own.sealed),C={dice:v.filter(({own:e})=>e.asked),roll:v.filter(({must_roll:e})=>e),message:v.filter(e=>e.task&&e.own.sealed===null&&!S.includes(e)),fault:S.filter(({own:e})=>f[e.seat])},[w,O=[]]=Object.entries(C).find(([,e])=>e.length>0)??[],j=async()=>{await s.play(S.map(({own:e})=>e))&&h.current?.focus()},M=s.refusal.value,N=({task:e,own:t})=>e!==null||t.asked!==null,F=e=>g(V,{office:s,battle:i,seat:e,settled:y,prompt:d.value?.find(({reader:t})=>t===e.own.seat)?.prompt??[],promptIsFresh:!d.pending&&y,onRead:t=>m(n=>({...n,[e.own.seat]:t}))},e.own.seat),I=v.filter(e=>!N(e));return g(`div`,{class:`forum stack`,"aria-busy":!y||d.pending,children:[g(`h3`,{ref:h,tabIndex:-1,children:L(`forum-posts`)}),g(q,{office:s,battle:i,posts:d}),g(T,{problems:u.problems}),v.length>0&&g(e,{children:[g(`h3`,{children:L(`forum-messages`,{turn:i.turn_title})}),g(`div`,{class:`forum-letters`,children:v.filter(N).map(F)}),I.length>0&&g(`details`,{children:[g(`summary`,{children:L(`forum-resting`,{seats:k(I.map(({own:e})=>_(i,e.seat)))})}),g(`div`,{class:`forum-letters`,children:I.map(F)})]}),g(T,{problems:M?.at===``?x(M.failure):[]}),g(`div`,{class:`forum-bar`,children:[g(`span`,{role:`status`,children:L(`forum-needs-${w??`nothing`}`,{seats:k(O.map(({own:e})=>_(i,e.seat)))})}),g(R,{kind:`primary`,disabled:!y||!!w||S.length===0,onClick:j,children:L(`forum-play`)})]})]})]})},words:{en:`## Posts

forum-posts = Posts to send
forum-language = Language of the posts
forum-brief = Story only, without the working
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
forum-paste = Paste the player's message, tags and all
forum-thrown = Dice thrown on the forum (empty: Gunbai throws)
forum-more-rolls = Another roll before the orders
forum-strike = Leave out line { $line }
forum-example = Fill in a suggestion
forum-at-once = Play it now
forum-resting = Out of turn: { $seats }
forum-needs-dice = Enter the dice: { $seats }
forum-needs-roll = Roll first: { $seats }
forum-needs-message = No message yet: { $seats }
forum-needs-fault = Mend the message: { $seats }
forum-needs-nothing = Every message is in.
forum-play = Play the turn
`,ru:`## Posts

forum-posts = Посты к отправке
forum-language = Язык постов
forum-brief = Только рассказ, без расчётов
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
forum-paste = Вставьте сообщение игрока как есть, с тегами
forum-thrown = Кубики, брошенные на форуме (пусто — бросит Gunbai)
forum-more-rolls = Ещё бросок перед приказами
forum-strike = Убрать строку { $line }
forum-example = Вставить подсказку
forum-at-once = Выполнить сейчас
forum-resting = Вне очереди: { $seats }
forum-needs-dice = Введите кубики: { $seats }
forum-needs-roll = Сначала бросок: { $seats }
forum-needs-message = Нет сообщения: { $seats }
forum-needs-fault = Исправьте сообщение: { $seats }
forum-needs-nothing = Все сообщения на месте.
forum-play = Разыграть ход
`},wide:!0};export{Y as default};
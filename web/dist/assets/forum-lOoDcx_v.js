import{C as e,Ct as t,D as n,E as r,G as i,I as a,J as o,M as s,N as c,Q as l,R as u,T as d,Tt as f,U as p,W as m,_t as h,b as g,bt as _,c as v,ct as y,d as b,dt as x,h as S,ht as C,it as w,k as T,nt as E,ot as D,pt as O,q as k,rt as A,s as j,st as M,u as N,ut as P,vt as F,wt as I,x as L}from"./index-ZJbAnryK.js";function R({what:e,reader:n,parts:r,disabled:s}){let[c,l]=t({}),u=async e=>{let t=await i(e);l(n=>({...n,[e]:t}))};return o(f,{children:r.map((t,i)=>o(a,{icon:c[t]?`check`:`copy`,disabled:s,onClick:()=>u(t),children:[O(`forum-copy-${e}`,{number:i+1,of:r.length}),o(`span`,{class:`visually-hidden`,children:[`: `,n]}),o(`span`,{class:c[t]===!1?void 0:`visually-hidden`,"aria-live":`polite`,children:t in c&&` (${O(c[t]?`copied`:`copy-failed`)})`})]},i))})}var z=200,B=4;function V({office:e,battle:n,seat:r,settled:i,prompt:c,promptIsFresh:l,onRead:f}){let{own:p,task:m,example:h,must_roll:g,offers:_}=r,[y,x]=[S(n,p.seat),e.draft(p.seat)],C=x.text.value,w=C.trim()===``,E=A(w||p.asked?null:t=>e.read({seat:p.seat,text:C},t),[C,p.moment],z),D=E.failure?.offline?[]:E.problems,k=!E.pending&&D.length>0;I(()=>f(k),[k]);let j=[...new Set(D.flatMap(({line:e})=>e??[]))],P=e=>x.set(C.split(`
`).toSpliced(e-1,1).join(`
`)),[F,L]=t(``),V=async t=>{await e.playAtOnce(p,t,F.match(/\d+/g)?.map(Number)??[])&&L(``)},H=o(`div`,{class:`stack tight`,children:[o(d,{label:O(`forum-thrown`),value:F,onChange:L}),o(`div`,{class:`row`,children:_.map(({label:e,text:t})=>o(a,{icon:`die`,disabled:!i,onClick:()=>V(t),children:e},t))})]}),U=e.refusal.value,W=p.seat===`referee`;return o(`section`,{class:`card stack forum-letter`,"aria-label":y,children:[o(`div`,{class:`forum-letter-head`,children:[o(`h4`,{children:y}),p.sealed!==null&&o(u,{tone:`good`,children:O(`sealed`)}),o(b,{session:e.thrower(p),you:p})]}),m&&(W||n.turn>0)&&o(s,{blocks:W?m:m.slice(0,1)}),g&&H,o(T,{problems:U?.at===p.seat?M(U.failure):[]}),!W&&c.length>0&&o(`div`,{class:`row`,children:o(R,{what:`prompt`,reader:y,parts:c,disabled:!l})}),!g&&_.length>0&&o(`details`,{children:[o(`summary`,{children:O(`forum-more-rolls`)}),H]}),p.asked?o(N,{session:e.thrower(p),asked:p.asked},p.moment):o(v,{text:C,problems:D,label:O(`forum-message-of`,{seat:y}),placeholder:O(W?`decision-placeholder`:`forum-paste`),onChange:e=>x.set(e)}),o(`div`,{class:`row forum-helps`,children:[k&&j.length<=B&&j.map(e=>o(a,{kind:`quiet`,icon:`close`,onClick:()=>P(e),children:O(`forum-strike`,{line:e})},e)),w&&x.leftover.value&&o(a,{kind:`quiet`,onClick:()=>x.restoreLeftover(),children:O(`restore-draft`)}),w&&h&&!g&&o(a,{kind:`quiet`,onClick:()=>x.set(h.trimEnd()),children:O(`forum-example`)}),E.value?.immediate&&o(a,{kind:`primary`,disabled:!i||E.pending,onClick:()=>V(C),children:O(`forum-at-once`)})]}),E.value&&o(`section`,{class:`preview`,"aria-busy":E.pending,"aria-label":O(`forum-reading-of`,{seat:y}),children:[o(`h4`,{children:O(`preview`)}),o(s,{blocks:E.value.blocks})]})]})}var H=class{token;busy=h(!1);refusal=h(null);edition=h(0);drafts=new Map;constructor(e){this.token=e}draft(e){let t=this.drafts.get(e)??new j(`${this.token}:${e}`);return this.drafts.set(e,t),t}async correspondents(e){let t=await D(`internal/forum`,{token:this.token,signal:e});if(!e.aborted)for(let{own:e,stage:n,returned:r}of t)this.draft(e.seat).enter(n,e.sealed??r);return t}read(e,t){return D(`internal/forum/preview`,{token:this.token,body:e,signal:t})}posts({format:e,lang:t,brief:n},r){let i={format:e,brief:String(n)};return D(`internal/forum/posts`,{token:this.token,query:i,lang:t,signal:r})}picture({turn:e,reader:t},n,r){let i={token:this.token,query:{turn:e,as:t,format:r},lang:n};return y(`v1/battle/picture`,i,e=>e.blob())}async play(e){let t=e.map(({seat:e,moment:t})=>({seat:e,moment:t,text:this.draft(e).text.value}));for(let{seat:e,text:n}of t)this.draft(e).markSent(n);let n=await this.act(``,`play`,{letters:t});if(!n)for(let{seat:e}of t)this.draft(e).markSent(``);return n}async playAtOnce({seat:e,moment:t},n,r){let i=await this.act(e,`play`,{letters:[{seat:e,moment:t,text:n,thrown:r}]});return i&&this.draft(e).text.value===n&&this.draft(e).set(``),i}thrower({seat:e,moment:t}){let n=n=>this.act(e,`dice`,{seat:e,moment:t,dice:n});return{busy:this.busy,refusal:this.refusal,enterDice:e=>n({faces:e}),throwByHand:e=>n({by_hand:e})}}async act(e,t,n){if(this.busy.value)return!1;this.busy.value=!0,this.refusal.value=null;let r=await D(`internal/forum/${t}`,{token:this.token,body:n}).catch(w.from);return r instanceof w&&(this.refusal.value={failure:r,at:e}),this.edition.value+=1,this.busy.value=!1,!(r instanceof w)}},U=[{value:`ru`,label:`Русский`},{value:`en`,label:`English`}],W=C(`forum-lang`,null),G=C(`forum-brief`,!1),K=()=>W.value??x.value;function q({office:t,battle:n,posts:i}){let a=i.value?.[0],s=A((a&&(async()=>(await t.picture(a,K(),`svg`)).text()))??null,[a?.parts,K()]),l=i.pending||t.busy.value||i.failure!==void 0;return o(`div`,{class:`forum-posts`,children:[o(`div`,{class:`stack tight`,children:[o(`div`,{class:`row pickers`,children:[o(g,{}),o(e,{label:O(`forum-language`),value:K(),options:U,onChange:W.set}),o(r,{label:O(`forum-brief`),value:G.value,onChange:G.set})]}),o(T,{problems:i.problems}),i.value?.map(e=>o(J,{office:t,battle:n,post:e,stale:l},e.reader))]}),s.value&&o(c,{svg:s.value})]})}function J({office:e,battle:n,post:r,stale:i}){let s=r.reader===`public`,c=s?O(`forum-everyone`):S(n,r.reader),{run:l,busy:u,problems:d}=E(),[f,h]=t(),g=f?.of===r.parts[0]?f?.done:void 0,_=()=>e.picture(r,K(),`png`),v=async()=>h({of:r.parts[0],done:await m(_())}),y=async()=>k(`${n.ruleset}-${r.turn}-${r.reader}.png`,await _());return o(`div`,{class:s?`forum-post`:`forum-post private`,children:[o(`b`,{children:O(s?`forum-public`:`forum-private`,{seat:c})}),o(`div`,{class:`row`,children:[o(R,{what:`post`,reader:c,parts:r.parts,disabled:i}),p()&&o(a,{kind:`quiet`,icon:g?`check`:`copy`,label:`${O(`forum-copy-picture`)}: ${c}`,disabled:i||u,onClick:()=>l(v),children:O(g===!1?`copy-failed`:`forum-copy-picture`)}),o(a,{kind:`quiet`,icon:`save`,label:`${O(`save-picture`)}: ${c}`,disabled:i||u,onClick:()=>l(y),children:o(`span`,{class:`roomy`,children:O(`save-picture`)})})]}),o(T,{problems:d}),o(`details`,{children:[o(`summary`,{children:O(`forum-read`)}),r.parts.map((e,t)=>o(`pre`,{children:e},t))]})]})}var Y={Component:function({session:{token:e},desk:{battle:r,version:i}}){let s=F(()=>new H(e),[e]),c=[i,s.edition.value],u=A(e=>s.correspondents(e),c),d=function(e,t){let n={format:L.value,lang:K(),brief:G.value};return A(t=>e.posts(n,t),[n,t])}(s,c),[p,m]=t({}),h=_(null);I(()=>(l(`${n}#${e}`),()=>void(location.pathname===`/battle/forum`&&l(`/battle${location.hash}`))),[e]);let g=r.finished?[]:u.value??[],v=!u.pending&&!s.busy.value,y=({own:e})=>s.draft(e.seat).text.value,b=g.filter(e=>e.task&&y(e).trim()!==``&&y(e)!==e.own.sealed),x={dice:g.filter(({own:e})=>e.asked),roll:g.filter(({must_roll:e})=>e),message:g.filter(e=>e.task&&e.own.sealed===null&&!b.includes(e)),fault:b.filter(({own:e})=>p[e.seat])},[C,w=[]]=Object.entries(x).find(([,e])=>e.length>0)??[],E=async()=>{await s.play(b.map(({own:e})=>e))&&h.current?.focus()},D=s.refusal.value,k=({task:e,own:t})=>e!==null||t.asked!==null,j=e=>o(V,{office:s,battle:r,seat:e,settled:v,prompt:d.value?.find(({reader:t})=>t===e.own.seat)?.prompt??[],promptIsFresh:!d.pending&&v,onRead:t=>m(n=>({...n,[e.own.seat]:t}))},e.own.seat),N=g.filter(e=>!k(e));return o(`div`,{class:`forum stack`,"aria-busy":!v||d.pending,children:[o(`h3`,{ref:h,tabIndex:-1,children:O(`forum-posts`)}),o(q,{office:s,battle:r,posts:d}),o(T,{problems:u.problems}),g.length>0&&o(f,{children:[o(`h3`,{children:O(`forum-messages`,{turn:r.turn_title})}),o(`div`,{class:`forum-letters`,children:g.filter(k).map(j)}),N.length>0&&o(`details`,{children:[o(`summary`,{children:O(`forum-resting`,{seats:P(N.map(({own:e})=>S(r,e.seat)))})}),o(`div`,{class:`forum-letters`,children:N.map(j)})]}),o(T,{problems:D?.at===``?M(D.failure):[]}),o(`div`,{class:`forum-bar`,children:[o(`span`,{role:`status`,children:O(`forum-needs-${C??`nothing`}`,{seats:P(w.map(({own:e})=>S(r,e.seat)))})}),o(a,{kind:`primary`,disabled:!v||!!C||b.length===0,onClick:E,children:O(`forum-play`)})]})]})]})},words:{en:`## Posts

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
import{Fn as e,G as t,K as n,Nn as r,Tt as i,U as a,W as o,Wt as s,an as c,jt as l,ln as u,pt as d,q as f,yn as p}from"./index-CHfj0Lru.js";var m={Component:function({session:m,desk:{battle:h},close:g}){let{deadline:_}=h,v={allowance:_?.allowance??0,late:_?.late??`wait`},[y,b]=r(null),[x,S]=r(``),{run:C,busy:w,problems:T}=c(),E=y??v,D=x!==``||_!==null,O=(e,t)=>C(async()=>{await u.changeDeadline(m.token,{revision:_?.revision,changes:e}),await m.refresh(),t?.()}),k=()=>{let e=x?[{due:Math.floor(new Date(x).getTime()/1e3)}]:[];O([{allowance:E.allowance||null},{late:E.late},...e],g)},A=_?.due===null,j=(_?.allowance??86400)<=3600?[60,300,900]:[n,6*n,t];return s(e,{children:[_?s(e,{children:[s(a,{deadline:_}),s(`div`,{class:`row`,children:[s(i,{icon:A?`play`:`pause`,disabled:w,onClick:()=>O([A?`resume`:`pause`]),children:p(A?`deadline-resume`:`deadline-pause`)}),s(`div`,{class:`row`,children:j.map(e=>s(i,{disabled:w,onClick:()=>O([{extend:e}]),children:[`+`,f(e)]},e))})]})]}):s(`p`,{children:p(`deadline-about`)}),s(`label`,{class:`field`,children:[s(`span`,{children:p(`deadline-time`,{zone:Intl.DateTimeFormat().resolvedOptions().timeZone})}),s(`input`,{type:`datetime-local`,value:x,onInput:e=>S(e.currentTarget.value)})]}),s(o,{terms:E,timed:D,onChange:b}),(D||E.allowance>0)&&s(`p`,{class:`faint`,children:p(`deadline-about-${E.late}`)}),_&&E.allowance!==v.allowance&&!x&&s(`p`,{class:`faint`,children:p(`deadline-from-next`)}),!d(h)&&s(`p`,{class:`faint`,children:p(`deadline-notice`)}),s(l,{problems:T}),s(`div`,{class:`row`,children:[s(i,{kind:`primary`,disabled:w||!(x||y&&(D||E.allowance)),onClick:k,children:p(`save`)}),_&&s(i,{kind:`quiet`,disabled:w,onClick:()=>O([`clear`],g),children:p(`deadline-clear`)})]})]})},words:{en:`deadline-about = Give every decision the same time, or set a date for this one alone. Everyone sees the deadline in
    their own time zone.
deadline-pause = Pause
deadline-resume = Resume
deadline-time = A date for this decision ({ $zone })
deadline-from-next = The new time applies from the next decision.
deadline-notice = You are a player too, so any change leaves the others a day, or as long as they already had.
deadline-clear = Remove the deadline
deadline-about-wait = Nothing is decided for anyone. The report notes who was late.
deadline-about-draft = Whatever the player has written is played, less any lines with faults. With no draft, the side
    gives no orders.
deadline-about-no-orders = The side does only what the rules oblige it to, and spends nothing.
deadline-about-bot = The sensible bot makes this one decision. The next is the player's again.
`,ru:`deadline-about = Дайте на каждое решение одинаковое время или назначьте срок только для текущего. Каждый увидит срок
    в своём часовом поясе.
deadline-pause = Пауза
deadline-resume = Продолжить
deadline-time = Срок текущего решения ({ $zone })
deadline-from-next = Новое время действует со следующего решения.
deadline-notice = Вы и сами играете, поэтому после любой перемены у других остаются сутки или столько, сколько уже было.
deadline-clear = Отменить сроки
deadline-about-wait = Ни за кого ничего не решается. В отчёте будет сказано, кто опоздал.
deadline-about-draft = Будет разыграно то, что игрок успел написать, кроме строк с ошибками. Если черновика нет, сторона
    остаётся без приказов.
deadline-about-no-orders = Сторона делает лишь то, к чему обязывают правила, и ничего не тратит.
deadline-about-bot = Одно это решение примет разумный бот. Следующее снова за игроком.
`}};export{m as default};
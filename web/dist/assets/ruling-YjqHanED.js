import{At as e,Mn as t,Pn as n,Pt as r,Ut as i,an as a,in as o,kt as s,ln as c,lt as l,un as u,vn as d,wt as f}from"./index-CMf1eP1o.js";/* empty css              */var p={en:`ruling-reason = Reason (required)
ruling-preview = Preview

override-side = Whose
override-neither = The battle itself
override-subject = What to change
override-nothing = The battle is decided, so nothing can be changed.
override-do = Make the change

rewind-nothing = Nothing has been decided yet, so there is nowhere to go back to.
rewind-turn = Turn
rewind-before = Go back to just before
rewind-start = The start of the turn
rewind-count = Decisions and overrides that will be taken back: { $count }. They stay in the record.
rewind-do = Go back

act-seat = Seat
act-awaited = { $seat } (awaited)
act-task = What this seat must decide
act-take-sealed = Start from its last decision
act-do = Submit for this seat
act-throw = Enter for this seat
`,ru:`ruling-reason = Причина (обязательно)
ruling-preview = Предпросмотр

override-side = Чьё
override-neither = Сама битва
override-subject = Что изменить
override-nothing = Исход битвы решён, поэтому править нечего.
override-do = Внести правку

rewind-nothing = Решений ещё не было, поэтому возвращаться некуда.
rewind-turn = Ход
rewind-before = Отменить всё, начиная с этого
rewind-start = Начало хода
rewind-count = Будет отменено решений и правок: { $count }. В записи они останутся.
rewind-do = Откатить

act-seat = Участник
act-awaited = { $seat } (ждём)
act-task = Что нужно решить участнику
act-take-sealed = Взять его прежнее решение
act-do = Отправить за участника
act-throw = Ввести за участника
`};function m({session:{token:e},desk:t},n,r={}){return a(t=>c(`internal/ruling/${n}`,{token:e,query:r,signal:t}),[r,t.version])}function h({session:e,desk:n},r){let{token:i}=e,[s,l]=t(``),d=o(),f=a(r&&(e=>c(`internal/ruling/preview`,{token:i,body:{reason:s,deed:r},signal:e})),[r,s,n.version],200),p=!f.pending&&f.failure!==void 0,m={moment:n.battle.you?.moment,reason:s,deed:r};return{reason:s,setReason:l,preview:f.value??[],problems:f.problems,stale:f.pending,failures:d.problems,ready:r!==null&&s.trim()!==``&&!p&&!d.busy,send:t=>d.run(async()=>{let n=await u(`internal/ruling`,i,m);await e.refresh(),t(n)})}}function g({ruling:t,label:a,onDone:o}){return i(n,{children:[i(l,{label:d(`ruling-reason`),value:t.reason,onChange:t.setReason}),t.preview.length>0&&i(s,{children:[i(`h3`,{children:d(`ruling-preview`)}),i(r,{blocks:t.preview})]}),i(e,{problems:t.failures}),i(`div`,{class:`row`,children:i(f,{kind:`primary`,disabled:!t.ready,onClick:()=>t.send(o),children:a})})]})}export{p as i,m as n,h as r,g as t};
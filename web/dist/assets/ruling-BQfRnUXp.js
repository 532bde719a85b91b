import{At as e,Fn as t,Ft as n,Nn as r,Tt as i,Wt as a,an as o,dn as s,jt as c,on as l,un as u,ut as d,yn as f}from"./index-CHfj0Lru.js";/* empty css              */var p={en:`ruling-reason = Reason (required)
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
`};function m({session:{token:e},desk:t},n,r={}){return l(t=>u(`internal/ruling/${n}`,{token:e,query:r,signal:t}),[r,t.version])}function h({session:e,desk:t},n){let{token:i}=e,[a,c]=r(``),d=o(),f=l(n&&(e=>u(`internal/ruling/preview`,{token:i,body:{reason:a,deed:n},signal:e})),[n,a,t.version],200),p=!f.pending&&f.failure!==void 0,m={moment:t.battle.you?.moment,reason:a,deed:n};return{reason:a,setReason:c,preview:f.value??[],problems:f.problems,stale:f.pending,failures:d.problems,ready:n!==null&&a.trim()!==``&&!p&&!d.busy,send:t=>d.run(async()=>{let n=await s(`internal/ruling`,i,m);await e.refresh(),t(n)})}}function g({ruling:r,label:o,onDone:s}){return a(t,{children:[a(d,{label:f(`ruling-reason`),value:r.reason,onChange:r.setReason}),r.preview.length>0&&a(e,{children:[a(`h3`,{children:f(`ruling-preview`)}),a(n,{blocks:r.preview})]}),a(c,{problems:r.failures}),a(`div`,{class:`row`,children:a(i,{kind:`primary`,disabled:!r.ready,onClick:()=>r.send(s),children:o})})]})}export{p as i,m as n,h as r,g as t};
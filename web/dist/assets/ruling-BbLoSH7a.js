import{At as e,D as t,Ot as n,P as r,W as i,Z as a,at as o,j as s,ot as c,ut as l,vt as u,z as d}from"./index-BJU1xpS7.js";/* empty css              */var f={en:`ruling-reason = Reason (required)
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
`};function p({session:{token:e},desk:t},n,r={}){return c(t=>l(`internal/ruling/${n}`,{token:e,query:r,signal:t}),[r,t.version])}function m({session:{token:e},desk:t},r){let[i,a]=n(``),s=o(),u=c(r&&(t=>l(`internal/ruling/preview`,{token:e,body:{reason:i,deed:r},signal:t})),[r,i,t.version],200),d=!u.pending&&u.failure!==void 0,f={moment:t.battle.you?.moment,reason:i,deed:r};return{reason:i,setReason:a,preview:u.value??[],problems:u.problems,failures:s.problems,ready:r!==null&&i.trim()!==``&&!d&&!s.busy,send:t=>s.run(async()=>t(await l(`internal/ruling`,{token:e,body:f})))}}function h({ruling:n,label:o,onDone:c}){return a(e,{children:[a(t,{label:u(`ruling-reason`),value:n.reason,onChange:n.setReason}),n.preview.length>0&&a(i,{children:[a(`h3`,{children:u(`ruling-preview`)}),a(r,{blocks:n.preview})]}),a(s,{problems:n.failures}),a(`div`,{class:`row`,children:a(d,{kind:`primary`,disabled:!n.ready,onClick:()=>n.send(c),children:o})})]})}export{f as i,p as n,m as r,h as t};
import{Ct as e,I as t,J as n,M as r,T as i,Tt as a,V as o,k as s,nt as c,ot as l,pt as u,rt as d}from"./index-ZJbAnryK.js";/* empty css              */var f=200,p={en:`ruling-reason = Reason (required)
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
`};function m({session:{token:e},desk:t},n,r={}){return d(t=>l(`internal/ruling/${n}`,{token:e,query:r,signal:t}),[r,t.version])}function h({session:{token:t},desk:n},r){let[i,a]=e(``),o=c(),s=d(r&&(e=>l(`internal/ruling/preview`,{token:t,body:{reason:i,deed:r},signal:e})),[r,i,n.version],f),u=!s.pending&&s.failure!==void 0,p={moment:n.battle.you?.moment,reason:i,deed:r};return{reason:i,setReason:a,preview:s.value??[],problems:s.problems,failures:o.problems,ready:r!==null&&i.trim()!==``&&!u&&!o.busy,send:e=>o.run(async()=>e(await l(`internal/ruling`,{token:t,body:p})))}}function g({ruling:e,label:c,onDone:l}){return n(a,{children:[n(i,{label:u(`ruling-reason`),value:e.reason,onChange:e.setReason}),e.preview.length>0&&n(o,{children:[n(`h3`,{children:u(`ruling-preview`)}),n(r,{blocks:e.preview})]}),n(s,{problems:e.failures}),n(`div`,{class:`row`,children:n(t,{kind:`primary`,disabled:!e.ready,onClick:()=>e.send(l),children:c})})]})}export{p as i,m as n,h as r,g as t};
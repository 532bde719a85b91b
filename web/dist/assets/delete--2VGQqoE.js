import{Bt as e,Fn as t,Nn as n,Tt as r,Wt as i,an as a,dt as o,en as s,jt as c,ln as l,yn as u}from"./index-CHfj0Lru.js";import{Download as d}from"./export-BYx_Encx.js";var f={Component:function(f){let{token:p}=f.session,[m,h]=n(!1),{run:g,busy:_,problems:v}=a(),y=async()=>{await l.deleteBattle(p),e(p),s(`/`)};return i(t,{children:[i(`p`,{children:u(`delete-about`,{title:f.desk.battle.title})}),i(d,{what:`export`,label:u(`delete-save-first`),...f}),i(o,{label:u(`delete-sure`),value:m,onChange:h}),i(c,{problems:v}),i(r,{kind:`primary`,disabled:!m||_,onClick:()=>g(y),children:u(`delete-confirm`)})]})},words:{en:`delete-about = “{ $title }” will be erased from the server, with its turns and drafts. Every link to it stops working at
    once, for the players too.
delete-save-first = Save a copy first
delete-sure = I understand that this cannot be undone
delete-confirm = Delete for everyone
`,ru:`delete-about = Битва «{ $title }» будет стёрта с сервера вместе с ходами и черновиками. Все ссылки на неё сразу
    перестанут действовать, и у игроков тоже.
delete-save-first = Сначала сохранить копию
delete-sure = Понимаю, что отменить это нельзя
delete-confirm = Удалить у всех
`}};export{f as default};
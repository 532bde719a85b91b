import{At as e,O as t,Ot as n,Q as r,Z as i,at as a,et as o,j as s,lt as c,vt as l,z as u}from"./index-BJU1xpS7.js";import{Download as d}from"./export-CsuXykHr.js";var f={Component:function(f){let{token:p}=f.session,[m,h]=n(!1),{run:g,busy:_,problems:v}=a(),y=async()=>{await c.deleteBattle(p),r(p),o(`/`)};return i(e,{children:[i(`p`,{children:l(`delete-about`,{title:f.desk.battle.title})}),i(d,{what:`export`,label:l(`delete-save-first`),...f}),i(t,{label:l(`delete-sure`),value:m,onChange:h}),i(s,{problems:v}),i(u,{kind:`primary`,disabled:!m||_,onClick:()=>g(y),children:l(`delete-confirm`)})]})},words:{en:`delete-about = “{ $title }” will be erased from the server, with its turns and drafts. Every link to it stops working at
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
import{$t as e,At as t,Mn as n,Pn as r,Ut as i,cn as a,in as o,ut as s,vn as c,wt as l,zt as u}from"./index-CMf1eP1o.js";import{Download as d}from"./export-D81AZRKw.js";var f={Component:function(f){let{token:p}=f.session,[m,h]=n(!1),{run:g,busy:_,problems:v}=o(),y=async()=>{await a.deleteBattle(p),u(p),e(`/`)};return i(r,{children:[i(`p`,{children:c(`delete-about`,{title:f.desk.battle.title})}),i(d,{what:`export`,label:c(`delete-save-first`),...f}),i(s,{label:c(`delete-sure`),value:m,onChange:h}),i(t,{problems:v}),i(l,{kind:`primary`,disabled:!m||_,onClick:()=>g(y),children:c(`delete-confirm`)})]})},words:{en:`delete-about = “{ $title }” will be erased from the server, with its turns and drafts. Every link to it stops working at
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
import{Ct as e,E as t,I as n,J as r,Tt as i,Y as a,Z as o,at as s,k as c,nt as l,pt as u}from"./index-ZJbAnryK.js";import{Download as d}from"./export-Dt9eW5vz.js";var f={Component:function(f){let{token:p}=f.session,[m,h]=e(!1),{run:g,busy:_,problems:v}=l(),y=async()=>{await s.deleteBattle(p),a(p),o(`/`)};return r(i,{children:[r(`p`,{children:u(`delete-about`,{title:f.desk.battle.title})}),r(d,{what:`export`,label:u(`delete-save-first`),...f}),r(t,{label:u(`delete-sure`),value:m,onChange:h}),r(c,{problems:v}),r(n,{kind:`primary`,disabled:!m||_,onClick:()=>g(y),children:u(`delete-confirm`)})]})},words:{en:`delete-about = “{ $title }” will be erased from the server, with its turns and drafts. Every link to it stops working at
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
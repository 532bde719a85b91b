import{a as e,c as t,i as n,l as r,n as i,o as a,r as o,s,t as c}from"./index-CAQ8gCYh.js";function l({label:t,odds:n,tone:r=`plain`}){return e(`div`,{class:`odds ${r}`,title:n.fraction,children:[e(`span`,{children:t}),e(`span`,{class:`track`,children:e(`span`,{style:{width:`${n.share*100}%`}})}),e(`b`,{children:n.percent})]})}function u({title:t,bars:n}){return e(`figure`,{class:`bars`,children:[e(`figcaption`,{children:t}),n.map(({label:t,odds:n})=>e(l,{label:t,odds:n},t))]})}var d={dice:3,tn:14,favoured:!1,ill_favoured:!1,weary:!1,miserable:!1},f=[`favoured`,`ill_favoured`,`weary`,`miserable`],p={words:{en:`ring-calculator-check = The odds of a check
ring-calculator-check-about = A Feat die and Success dice against a target number.
ring-dice = Success dice
ring-tn = Target number
ring-favoured = Favoured
ring-ill_favoured = Ill-favoured
ring-weary = Weary
ring-miserable = Miserable
ring-success = Success
ring-success-icons = A success with so many icons
`,ru:`ring-calculator-check = Шансы проверки
ring-calculator-check-about = Кость Подвига и кости успеха против целевого числа.
ring-dice = Кости успеха
ring-tn = Целевое число
ring-favoured = Благоприятная
ring-ill_favoured = Неблагоприятная
ring-weary = Усталость
ring-miserable = Уныние
ring-success = Успех
ring-success-icons = Успех с таким числом знаков
`},calculators:[{id:`check`,Component:function(){let[p,m]=a(d),{value:h,problems:g}=function(e,n,r){return s(i=>t.calculate(e,n,r,i),[e,n,r],60)}(`ring`,`check`,p);return e(`div`,{class:`grid`,children:[e(n,{children:[e(`div`,{class:`row pickers`,children:[e(c,{label:r(`ring-dice`),min:0,max:20,value:p.dice,onChange:e=>m({dice:e})}),e(c,{label:r(`ring-tn`),min:0,max:99,value:p.tn,onChange:e=>m({tn:e})})]}),e(`div`,{children:f.map(t=>e(i,{label:r(`ring-${t}`),value:p[t],onChange:e=>m({[t]:e})},t))})]}),e(n,{children:[e(o,{problems:g}),h&&e(l,{label:r(`ring-success`),odds:h.success,tone:`good`}),h&&e(u,{title:r(`ring-success-icons`),bars:h.icons})]})]})}}]};export{p as default};
import{An as e,At as t,Cn as n,Dt as r,Et as i,Fn as a,Ft as o,I as s,It as c,Lt as l,Nn as u,Nt as d,On as f,Pn as p,Qt as m,Rt as h,Tt as g,Ut as _,Wt as v,Yt as y,an as b,at as x,bt as S,ct as C,d as w,dt as T,hn as E,in as D,jn as O,jt as k,lt as A,ot as j,st as M,ut as ee,vn as N,vt as te,yn as P,yt as ne}from"./index-CHfj0Lru.js";import{i as re,n as ie,r as ae,t as F}from"./kit-DHeGM9IH.js";import{n as oe,t as se}from"./odds-B7M-U8ot.js";import{a as ce,c as le,d as ue,f as de,h as et,i as I,l as L,m as tt,n as nt,o as rt,p as it,r as R,s as z,t as at,u as ot}from"./ground-DO4KN3y1.js";var st={name:``,budget:et,shields:2,counts:[]},ct={war:4,calm:2,passion:2},lt=[`war`,`calm`,`passion`],ut=[`low`,`high`],dt=[`figures`,`fatigue`,`skill`,`equipment`,`morale`,`discipline`],en=99;function B({menu:e,types:t=e.types,side:n,value:r,onChange:i}){let[o=``,...s]=r.split(`,`),c=e.types.find(e=>e.id===o),l=({name:e,looks:t})=>v(a,{children:[v(`svg`,{viewBox:`-40 -30 80 60`,"aria-hidden":`true`,dangerouslySetInnerHTML:{__html:t[n]??``}}),e]}),u=t.map(e=>({value:e.id,label:l(e)}));return v(`div`,{class:`stack tight sengoku-unit-picker`,children:[v(M,{label:P(`sengoku-calc-type`),value:o,options:u,onChange:i}),c&&v(tn,{menu:e,type:c,written:s,onChange:i})]})}function tn(e){let{menu:t,type:n,written:r,onChange:i}=e,o={...n,fatigue:0,formed:`yes`,shields:`no`},s=new Map(r.map(e=>e.split(`=`,2))),c=(e,t)=>{t===o[e]?s.delete(e):s.set(e,String(t)),i([n.id,...[...s].map(e=>e.join(`=`))].join(`,`))},l=e=>Number(s.get(e)??o[e])||0,u=e=>(s.get(e)??o[e])===`yes`,d=e=>v(A,{label:P(`sengoku-calc-${e}`),min:+(e===`figures`),max:e===`figures`?t.most_figures:e===`fatigue`?en:t.most_value,value:l(e),onChange:t=>c(e,t)},e),[f,p]=[dt.slice(0,2),dt.slice(2)];return v(a,{children:[v(`div`,{class:`sengoku-steppers`,children:[f.map(d),[`formed`,`shields`].map(e=>v(T,{label:P(`sengoku-calc-${e}`),value:u(e),onChange:t=>c(e,t?`yes`:`no`)},e))]}),v(`details`,{children:[v(`summary`,{children:P(`sengoku-calc-values`,Object.fromEntries(p.map(e=>[e,l(e)])))}),v(`div`,{class:`sengoku-steppers`,children:p.map(d)})]})]})}var nn={attacker:`heavy-cavalry`,defender:`ashigaru-spears`,supports:[],arc:`front`,gallop:!1,terrain:`open`,across:``},rn=[`front`,`envelop`,`flank`,`rear`];function an({title:e,side:t}){return v(i,{title:e,children:[v(L,{title:P(`sengoku-calc-advantages`),sum:t.advantages}),v(L,{title:P(`sengoku-calc-hindrances`),sum:t.hindrances,against:!0}),v(L,{title:P(`sengoku-calc-blow`,{lead:Math.max(0,t.lead)}),lead:t.dice,sum:t.blow}),v(L,{title:P(`sengoku-calc-standing`),lead:t.standing.total,sum:t.standing}),v(le,{losses:t.losses})]})}var on={shooter:`samurai-bows`,target:`ashigaru-spears`,distance:1,massed:!1,defensive:!1,from_hill:!1,terrain:`open`,weather:`clear`},sn=[`massed`,`defensive`,`from_hill`],cn={en:`sengoku-calculator-melee = The odds of a melee
sengoku-calculator-melee-about = Who wins, who breaks and what it costs, exactly. Defensive shots and the retreat are left out.
sengoku-calculator-shot = The odds of a shot
sengoku-calculator-shot-about = How many figures a shot into the target's front takes.
sengoku-calculator-command = The odds of a command roll
sengoku-calculator-command-about = How many orders a commander in the HQ gets at low and at high difficulty.
sengoku-calculator-army = Army builder
sengoku-calculator-army-about = Buy an army within a budget, then keep it or lead it into battle.

## The army builder

sengoku-builder-spent = Spent:
sengoku-builder-name = The army’s name
sengoku-builder-shields = Units with shields
sengoku-builder-empty = Add a unit, or begin with a balanced army.

## A unit

sengoku-calc-type = Type
sengoku-calc-figures = Figures
sengoku-calc-fatigue = Fatigue
sengoku-calc-skill = Skill
sengoku-calc-equipment = Equipment
sengoku-calc-morale = Morale
sengoku-calc-discipline = Discipline
sengoku-calc-formed = Formed
sengoku-calc-shields = Shields
sengoku-calc-values = Skill { $skill }, equipment { $equipment }, morale { $morale }, discipline { $discipline }
sengoku-calc-losses = Figures lost: { $mean } on average
sengoku-calc-blow = { $lead ->
        [0] Losses dealt
       *[other] Losses dealt, with a lead of { $lead }
    }

## Melee

sengoku-calc-attacker = Attacker
sengoku-calc-defender = Defender
sengoku-calc-attack = The attack
sengoku-calc-arc = Direction
sengoku-calc-arc-front = Front
sengoku-calc-arc-envelop = Envelopment
sengoku-calc-arc-flank = Flank
sengoku-calc-arc-rear = Rear
sengoku-calc-gallop = At the gallop
sengoku-calc-defender-ground = The defender's ground
sengoku-calc-across = What lies between
sengoku-calc-across-nothing = Nothing
sengoku-calc-support = Support { $number }
sengoku-calc-support-add = Add a supporting unit
sengoku-calc-support-remove = Remove this unit
sengoku-calc-wins = The attacker wins
sengoku-calc-exactly = (exactly { $exact })
sengoku-calc-attacker-odds = For the attacker
sengoku-calc-defender-odds = For the defender
sengoku-calc-endings = How it ends
sengoku-calc-advantages = Advantages
sengoku-calc-hindrances = Hindrances
sengoku-calc-standing = Result, before the die, kills and numbers

## A shot

sengoku-calc-shooter = Shooters
sengoku-calc-target = Target
sengoku-calc-shot = The shot
sengoku-calc-distance = Range
sengoku-calc-cells = { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
sengoku-calc-massed = A massed volley
sengoku-calc-defensive = A defensive shot
sengoku-calc-from_hill = From a hill
sengoku-calc-target-ground = The target's ground
sengoku-calc-weather = Weather
sengoku-calc-hits = The target takes losses
sengoku-calc-mean = ({ $mean } on average)
sengoku-calc-modifiers = Modifiers
sengoku-calc-efficiency = Efficiency
sengoku-calc-target-odds = The target's losses

## Command

sengoku-calc-commander = Commander
sengoku-calc-war = Art of War
sengoku-calc-calm = Calm
sengoku-calc-passion = Passion
sengoku-calc-low = Low difficulty
sengoku-calc-high = High difficulty
sengoku-calc-better = { $better ->
        [low] Low difficulty gives more.
        [high] High difficulty gives more.
       *[neither] Both give the same.
    }
sengoku-calc-means = Orders on average: { $low } at low, { $high } at high.
sengoku-calc-roll = Roll
sengoku-calc-need = { $dice }, needing { $target }
sengoku-calc-extra = Orders whatever the roll
sengoku-calc-orders = Orders: { $mean } on average
`,ru:`sengoku-calculator-melee = Шансы в рукопашной
sengoku-calculator-melee-about = Кто победит, кто побежит и какой ценой — точный расчёт. Оборонительный обстрел и отступление не учтены.
sengoku-calculator-shot = Шансы обстрела
sengoku-calculator-shot-about = Сколько фигурок выбьет обстрел во фронт цели.
sengoku-calculator-army = Конструктор войска
sengoku-calculator-army-about = Наберите войско в пределах бюджета, сохраните его или ведите в бой.
sengoku-builder-spent = Потрачено:
sengoku-builder-name = Название войска
sengoku-builder-shields = Отрядов со щитами
sengoku-builder-empty = Добавьте отряд или возьмите для начала всего понемногу.
sengoku-calculator-command = Шансы командного броска
sengoku-calculator-command-about = Сколько приказов получит полководец в ставке на низкой и на высокой сложности.

## A unit

sengoku-calc-type = Род войск
sengoku-calc-figures = Фигурки
sengoku-calc-fatigue = Усталость
sengoku-calc-skill = Мастерство
sengoku-calc-equipment = Снаряжение
sengoku-calc-morale = Боевой дух
sengoku-calc-discipline = Дисциплина
sengoku-calc-formed = В строю
sengoku-calc-shields = Со щитами
sengoku-calc-values = Мастерство { $skill }, снаряжение { $equipment }, боевой дух { $morale }, дисциплина { $discipline }
sengoku-calc-losses = Теряет фигурок: в среднем { $mean }
sengoku-calc-blow = { $lead ->
        [0] Урон
       *[other] Урон с перевесом { $lead }
    }

## Melee

sengoku-calc-attacker = Атакующий
sengoku-calc-defender = Обороняющийся
sengoku-calc-attack = Атака
sengoku-calc-arc = Направление
sengoku-calc-arc-front = Во фронт
sengoku-calc-arc-envelop = Охват
sengoku-calc-arc-flank = Во фланг
sengoku-calc-arc-rear = В тыл
sengoku-calc-gallop = Галопом
sengoku-calc-defender-ground = Где стоит обороняющийся
sengoku-calc-across = Преграда перед ним
sengoku-calc-across-nothing = Нет
sengoku-calc-support = Поддержка { $number }
sengoku-calc-support-add = Добавить поддержку
sengoku-calc-support-remove = Убрать отряд
sengoku-calc-wins = Атакующий побеждает
sengoku-calc-exactly = (точно: { $exact })
sengoku-calc-attacker-odds = У атакующего
sengoku-calc-defender-odds = У обороняющегося
sengoku-calc-endings = Исход боя
sengoku-calc-advantages = Преимущества
sengoku-calc-hindrances = Затруднения
sengoku-calc-standing = Результат без кубика, убитых и численности

## A shot

sengoku-calc-shooter = Стрелки
sengoku-calc-target = Цель
sengoku-calc-shot = Обстрел
sengoku-calc-distance = Дальность
sengoku-calc-cells = { $cells ->
        [one] { $cells } клетка
       *[other] { $cells } клетки
    }
sengoku-calc-massed = Массированный обстрел
sengoku-calc-defensive = Оборонительный обстрел
sengoku-calc-from_hill = С холма
sengoku-calc-target-ground = Где стоит цель
sengoku-calc-weather = Погода
sengoku-calc-hits = Цель несёт потери
sengoku-calc-mean = (в среднем { $mean })
sengoku-calc-modifiers = Поправки
sengoku-calc-efficiency = Эффективность
sengoku-calc-target-odds = Потери цели

## Command

sengoku-calc-commander = Полководец
sengoku-calc-war = Военное искусство
sengoku-calc-calm = Спокойствие
sengoku-calc-passion = Страсть
sengoku-calc-low = Низкая сложность
sengoku-calc-high = Высокая сложность
sengoku-calc-better = { $better ->
        [low] Низкая сложность выгоднее.
        [high] Высокая сложность выгоднее.
       *[neither] Сложности равноценны.
    }
sengoku-calc-means = Приказов в среднем: { $low } на низкой, { $high } на высокой.
sengoku-calc-roll = Бросок
sengoku-calc-need = { $dice }, нужно { $target }
sengoku-calc-extra = Приказы при любом броске
sengoku-calc-orders = Приказы: в среднем { $mean }
`},ln=[{id:`melee`,Component:function(){let[e,t]=m(nn),n=e.supports.map(String),r=F(`sengoku`,`melee`,{...e,supports:n}),[{value:a,problems:o},s]=[ot(),r.value];return a?v(`div`,{class:`stack sengoku-calculator`,children:[v(z,{answer:r,children:s&&v(rt,{label:P(`sengoku-calc-wins`),odds:s.wins,note:P(`sengoku-calc-exactly`,{exact:s.wins.fraction})})}),v(`div`,{class:`grid`,children:[v(i,{title:P(`sengoku-calc-attacker`),children:v(B,{menu:a,side:0,value:e.attacker,onChange:e=>t({attacker:e})})}),v(i,{title:P(`sengoku-calc-defender`),children:v(B,{menu:a,side:1,value:e.defender,onChange:e=>t({defender:e})})}),v(i,{title:P(`sengoku-calc-attack`),children:[v(M,{label:P(`sengoku-calc-arc`),value:e.arc,options:rn.map(e=>({value:e,label:P(`sengoku-calc-arc-${e}`)})),onChange:e=>t({arc:e})}),v(T,{label:P(`sengoku-calc-gallop`),value:e.gallop,onChange:e=>t({gallop:e})}),v(M,{label:P(`sengoku-calc-defender-ground`),value:e.terrain,options:a.terrains,onChange:e=>t({terrain:e})}),v(M,{label:P(`sengoku-calc-across`),value:e.across,options:[{value:``,label:P(`sengoku-calc-across-nothing`)},...a.obstacles],onChange:e=>t({across:e})}),v(g,{icon:`plus`,disabled:n.length>=a.most_supports,onClick:()=>t({supports:[...n,e.attacker]}),children:P(`sengoku-calc-support-add`)})]}),n.map((e,r)=>v(i,{title:P(`sengoku-calc-support`,{number:r+1}),children:[v(B,{menu:a,side:0,value:e,onChange:e=>t({supports:n.with(r,e)})}),v(g,{icon:`close`,onClick:()=>t({supports:n.toSpliced(r,1)}),children:P(`sengoku-calc-support-remove`)})]},r))]}),s?.notes.map(e=>v(`p`,{class:`faint`,children:v(d,{text:`${e}.`})},e)),s&&v(`div`,{class:`grid`,children:[v(an,{title:P(`sengoku-calc-attacker-odds`),side:s.attacker}),v(an,{title:P(`sengoku-calc-defender-odds`),side:s.defender}),v(i,{title:P(`sengoku-calc-endings`),children:v(`div`,{class:`stack tight sengoku-endings`,children:s.endings.map(({label:e,odds:t,won:n})=>v(oe,{label:e,odds:t,tone:n?`good`:`bad`},e))})})]})]}):v(k,{problems:o})}},{id:`shot`,Component:function(){let[e,t]=m(on),n=F(`sengoku`,`shot`,e),[{value:r,problems:a},o]=[ot(),n.value];if(!r)return v(k,{problems:a});let s=r.types.filter(({shoots:e})=>e);return v(`div`,{class:`stack sengoku-calculator`,children:[v(z,{answer:n,children:o&&v(rt,{label:P(`sengoku-calc-hits`),odds:o.hits,note:P(`sengoku-calc-mean`,{mean:o.losses.mean})})}),v(`div`,{class:`grid`,children:[v(i,{title:P(`sengoku-calc-shooter`),children:v(B,{menu:r,types:s,side:0,value:e.shooter,onChange:e=>t({shooter:e})})}),v(i,{title:P(`sengoku-calc-target`),children:v(B,{menu:r,side:1,value:e.target,onChange:e=>t({target:e})})}),v(i,{title:P(`sengoku-calc-shot`),children:[v(M,{label:P(`sengoku-calc-distance`),value:e.distance,options:[1,2].map(e=>({value:e,label:P(`sengoku-calc-cells`,{cells:e})})),onChange:e=>t({distance:e})}),v(`div`,{children:sn.map(n=>v(T,{label:P(`sengoku-calc-${n}`),value:e[n],onChange:e=>t({[n]:e})},n))}),v(M,{label:P(`sengoku-calc-target-ground`),value:e.terrain,options:r.terrains,onChange:e=>t({terrain:e})}),v(C,{label:P(`sengoku-calc-weather`),value:e.weather,options:r.weathers,onChange:e=>t({weather:e})})]})]}),o&&v(`div`,{class:`grid`,children:[v(i,{title:P(`sengoku-calc-modifiers`),children:[v(L,{title:P(`sengoku-calc-efficiency`),lead:o.efficiency.total,sum:o.efficiency}),v(L,{title:P(`sengoku-calc-blow`,{lead:0}),lead:o.dice,sum:o.blow})]}),v(i,{title:P(`sengoku-calc-target-odds`),children:v(le,{losses:o.losses})})]})]})}},{id:`command`,Component:function(){let[e,t]=m(ct),n=F(`sengoku`,`command`,e),[{value:r,problems:a},o]=[ot(),n.value];if(!r)return v(k,{problems:a});let s=ut.find(e=>o?.[e].better)??`neither`;return v(`div`,{class:`stack sengoku-calculator`,children:[v(z,{answer:n,children:o&&v(`p`,{children:[v(`b`,{children:P(`sengoku-calc-better`,{better:s})}),` `,P(`sengoku-calc-means`,{low:o.low.mean,high:o.high.mean})]})}),v(`div`,{class:`grid`,children:[v(i,{title:P(`sengoku-calc-commander`),children:v(`div`,{class:`sengoku-steppers`,children:lt.map(n=>v(A,{label:P(`sengoku-calc-${n}`),min:0,max:r.most_value,value:e[n],onChange:e=>t({[n]:e})},n))})}),o&&ut.map(e=>{let{dice:t,target:n,bonus:r,extra:a,orders:s,mean:c}=o[e];return v(i,{title:P(`sengoku-calc-${e}`),children:[v(L,{title:P(`sengoku-calc-roll`),lead:P(`sengoku-calc-need`,{dice:t,target:n}),sum:r}),v(L,{title:P(`sengoku-calc-extra`),sum:a}),v(se,{title:P(`sengoku-calc-orders`,{mean:c}),bars:s})]},e)})]})]})}},{id:`army`,Component:function(){let[e,n]=m(st),r=F(`sengoku`,`army`,e),[a,o]=u(),s=b();if(!r.value)return v(k,{problems:r.problems});let{levy:c,file:l}=r.value,d=t=>{let r=new Map(t);n({counts:c.offers.map((t,n)=>r.get(n)??e.counts[n]??0)})},f=async()=>{let e=S(await ne.read(l??``));return o(l??void 0),e},p=!l||r.pending||s.busy;return v(`div`,{class:`stack sengoku-calculator sengoku-builder`,children:[v(z,{answer:r,children:v(`p`,{children:[P(`sengoku-builder-spent`),` `,v(tt,{levy:c})]})}),v(i,{children:[v(ee,{label:P(`sengoku-builder-name`),value:e.name,onChange:e=>n({name:e})}),v(`div`,{class:`row`,children:[v(A,{label:P(`sengoku-budget`),value:e.budget,min:1,max:de,step:100,onChange:e=>n({budget:e})}),v(A,{label:P(`sengoku-builder-shields`),value:e.shields,min:0,max:24,onChange:e=>n({shields:e})})]})]}),v(it,{levy:c,counts:e.counts,buy:d}),v(k,{problems:[...c.problems,...s.problems]}),!l&&c.problems.length===0&&v(`p`,{class:`faint`,children:P(`sengoku-builder-empty`)}),v(`div`,{class:`row`,children:[v(g,{kind:`primary`,disabled:p,onClick:()=>s.run(async()=>te(`sengoku`,[await f()])),children:P(`armies-to-battle`)}),v(g,{disabled:p,onClick:()=>s.run(f),children:P(`armies-keep`)}),v(g,{icon:`save`,disabled:p,onClick:()=>y(`${e.name||`army`}.toml`,new Blob([l??``])),children:P(`armies-download`)})]}),l&&a===l&&v(t,{tone:`good`,children:P(`armies-kept`)})]})}}],un=33;function dn({unit:e}){return v(`g`,{dangerouslySetInnerHTML:{__html:e.counter}})}function er({unit:e}){return v(`svg`,{class:`sengoku-token`,viewBox:`-40 -40 80 80`,"aria-hidden":`true`,children:v(dn,{unit:e})})}function tr({unit:e,point:t,look:n=``}){return v(`g`,{class:`sengoku-counter ${n}`,style:{transform:`translate(${t.x}px, ${t.y}px)`},children:v(dn,{unit:e})})}function V({terrain:e,cell:t,look:n}){let[{x:r,y:i},a]=[I(e,t),e.cell-6];return v(`rect`,{class:`sengoku-tile ${n}`,x:r-a/2,y:i-a/2,width:a,height:a,rx:9})}function nr({terrain:e,to:{cell:t,cost:n,gallop:r,through:i}}){let o=i?`through`:r?`gallop`:`walk`;return v(a,{children:[v(V,{terrain:e,cell:t,look:o}),v(`text`,{class:`sengoku-cost ${o}`,transform:R(I(e,t)),y:9,children:[r&&`»`,n]})]})}function H({points:e,look:t,ends:n=[un,un]}){let[r,i,a,o]=[e[0],e[1],e.at(-2),e.at(-1)];if(!r||!i||!a||!o)return null;let s=ce(o,a,n[1]??0),c=`M${[ce(r,i,n[0]??0),...e.slice(1,-1),ce(s,a,12)].map(({x:e,y:t})=>`${e} ${t}`).join(`L`)}`,l=Math.atan2(o.y-a.y,o.x-a.x)*180/Math.PI;return v(`g`,{class:`sengoku-arrow ${t}`,children:[v(`path`,{class:`halo`,d:c}),v(`path`,{class:`line`,d:c}),v(`path`,{class:`head`,d:`M0 0L-21-13-16 0-21 13Z`,transform:`${R(s)} rotate(${l})`})]})}function rr({terrain:e,course:t,look:n=``}){let r=t=>t.map(t=>I(e,t));return v(a,{children:[v(H,{points:r(t.now),look:n,ends:[0,27]}),v(H,{points:r([...t.now.slice(-1),...t.later]),look:`later ${n}`,ends:[un,0]})]})}function ir({terrain:e,course:t}){let n=t.later.at(-1)??t.now.at(-1);if(!n||!t.strikes)return null;let r=[I(e,n),I(e,t.strikes)];return v(H,{points:r,look:t.shoots?`shot`:`attack`,ends:[30,17]})}function U(e){if(e.kind===`shot`)return`−${e.mean}`;let{share:t,percent:n}=e.win;return t<.01||t>.99?n:`${Math.round(t*100)}%`}function W(e){return e?.kind===`melee`?e.win.share>=.6?`good`:e.win.share<.4?`bad`:`plain`:`plain`}function ar({point:e,text:t,look:n}){let r=16+14*t.length;return v(`g`,{class:`sengoku-tag ${n}`,transform:R(e),children:[v(`rect`,{x:-r/2,y:-15,width:r,height:30,rx:15}),v(`text`,{y:7.5,children:t})]})}function G(e){return P(`sengoku-label`,{id:e})}function K(e){return`${G(e.id)} ${e.name}`}function or({board:e,unit:t,onClose:n}){let r=e.squares.find(({name:e})=>e===t.cell)?.ground,i=t.cell?`${t.cell}, ${r}`:P(`sengoku-place-${e.turn?t.place:`off`}`);return v(`div`,{class:`sengoku-head`,children:[v(er,{unit:t}),v(`div`,{children:[v(`h2`,{children:K(t)}),v(`p`,{class:`faint`,children:[t.kind,i].filter(Boolean).join(` · `)})]}),v(g,{kind:`quiet`,icon:`close`,label:P(`sengoku-done`),onClick:n})]})}function sr({board:e,planning:t,unit:n}){let i=((n.side===e.side?t.outline?.officers.map(({person:e})=>e):void 0)??e.camps[n.side]?.characters??[]).filter(e=>e.unit===n.id),a={figures:n.figures,skill:n.skill,equipment:n.equipment,morale:n.morale,discipline:n.discipline,move:n.gallop?`${n.walk} » ${n.gallop}`:n.walk,fatigue:n.fatigue,ammunition:n.ammunition,stragglers:n.stragglers||null};return v(`div`,{class:`stack tight`,children:[v(`dl`,{class:`sengoku-values`,children:Object.entries(a).map(([e,t])=>t!==null&&v(`div`,{children:[v(`dt`,{children:P(`sengoku-${e}`)}),v(`dd`,{children:t})]},e))}),v(`div`,{class:`row sengoku-traits`,children:[v(r,{children:n.vigour}),n.states.map(e=>v(r,{tone:e===`unformed`||e===`broken`?`bad`:`plain`,children:P(`sengoku-state-${e}`)},e)),i.map(({name:e,rear:t})=>v(r,{children:[`★ `,t?P(`sengoku-in-rear`,{name:e}):e]},e)),n.specials.map(({label:e,rule:t})=>v(`span`,{class:`sengoku-special`,children:v(d,{text:`${e} §${t}`})},e))]})]})}function cr({forecast:e,unfolded:t}){return v(`div`,{class:`stack tight sengoku-forecast`,children:[e.kind===`melee`?v(a,{children:[v(oe,{label:P(`sengoku-win`),odds:e.win,tone:W(e)}),v(oe,{label:P(`sengoku-rout`),odds:e.rout}),e.shooters.length>0&&v(`p`,{class:`sengoku-bad`,children:v(d,{text:P(`sengoku-shot-first`,{units:E(e.shooters.map(G))})})})]}):v(se,{title:P(`sengoku-shot-losses`,{unit:G(e.target),mean:e.mean}),bars:e.losses}),v(`details`,{open:t,children:[v(`summary`,{children:P(`sengoku-modifiers`)}),v(`div`,{class:`sengoku-sides`,children:e.kind===`melee`?e.fighters.map((e,t)=>v(lr,{fighter:e,attacks:t===0},t)):v(a,{children:[v(q,{name:`efficiency`,terms:e.efficiency}),v(q,{name:`shot-modifiers`,terms:e.modifiers})]})}),v(`p`,{class:`faint`,children:P(`sengoku-if-it-stays`)})]})]})}function lr({fighter:e,attacks:t}){let{unit:n,advantages:r,hindrances:i,dice:a,keep:o,blow:s,result:c,loses:l}=e;return v(`div`,{class:`stack tight`,children:[v(`h3`,{children:P(t?`sengoku-attacker`:`sengoku-defender`,{unit:G(n)})}),v(`p`,{children:P(`sengoku-loses`,{mean:l})}),v(q,{name:`advantages`,terms:r}),v(q,{name:`hindrances`,terms:i}),v(`div`,{children:[v(`p`,{class:`faint`,children:P(`sengoku-deals`,{dice:a,keep:o??`all`})}),v(q,{terms:s})]}),v(q,{name:`result`,terms:c})]})}function q({name:e,terms:t}){return t.length===0?null:v(`div`,{children:[e&&v(`p`,{class:`faint`,children:P(`sengoku-${e}`)}),v(`ul`,{class:`sengoku-terms`,children:t.map(({label:e,value:t,rule:n})=>v(`li`,{children:[v(`b`,{children:t}),v(`span`,{children:v(d,{text:`${e} §${n}`})})]},e))})]})}function ur({board:e,planning:t,unit:n,cell:r}){let{approaches:i,approach:a,chosen:o,choose:s,confirm:c}=t,l=t.units.find(e=>e.cell===r),u=a?.prospect.forecast;return v(`section`,{class:`card stack sengoku-unit`,"aria-label":P(`sengoku-approaches`),children:[v(`div`,{class:`sengoku-head`,children:[v(`h2`,{children:[G(n.id),` → `,l?K(l):r]}),a&&v(g,{kind:`primary`,onClick:c,children:P(`sengoku-confirm-${a.kind}`)}),v(g,{kind:`quiet`,icon:`close`,label:P(`sengoku-back`),onClick:()=>s({...o,cell:void 0})})]}),i?.length===0&&v(`p`,{role:`status`,children:P(`sengoku-no-way`)}),i&&a&&v(`div`,{class:`sengoku-approaches`,children:v(M,{label:P(a.turns?`sengoku-too-far`:`sengoku-approaches`),value:i.indexOf(a),options:i.map((e,t)=>({value:t,label:v(dr,{approach:e})})),onChange:e=>s({...o,approach:e})})}),u&&v(cr,{forecast:u,unfolded:!0}),a?.kind===`join`&&v(J,{name:`join`}),a?.kind===`massed`&&v(J,{name:`massed`}),a?.through&&v(J,{name:`through`}),a?.turns&&v(J,{name:`march`}),l&&v(`details`,{open:!u,children:[v(`summary`,{children:K(l)}),v(sr,{board:e,planning:t,unit:l})]})]})}function J({name:e}){return v(`p`,{class:`faint`,children:v(d,{text:P(`sengoku-about-${e}`)})})}function dr({approach:{kind:e,from:t,gallop:n,through:r,turns:i,prospect:o}}){let{forecast:s}=o,c=e===`attack`&&s?.kind===`melee`?`arc-${s.arc}`:`way-${e}`,l=[t&&e!==`move`&&e!==`march`&&P(`sengoku-from`,{cell:t}),n&&P(`sengoku-galloping`),r&&P(`sengoku-passing`),i&&P(`sengoku-turns`,{turns:i})];return v(a,{children:[v(`span`,{class:`unbroken`,children:[s&&v(`b`,{class:`sengoku-${W(s)}`,children:U(s)}),` `,P(`sengoku-${c}`)]}),v(`small`,{children:l.filter(Boolean).join(`, `)})]})}var Y=n(`sengoku-with-orders`,!1);function ei(e){return v(`section`,{class:`stack tight`,"aria-label":P(`sengoku-command`),children:[v(ni,{...e}),v(`p`,{class:`faint`,children:v(d,{text:P(Y.value?`sengoku-with-orders-about`:`sengoku-command-about`)})}),v(T,{label:P(`sengoku-with-orders`),value:Y.value,onChange:Y.set})]})}function ti(e){let{rolls:t,gambles:n,sum:r,orders:i}=e.command;return v(`section`,{class:`card stack tight sengoku-rolls`,"aria-label":P(`sengoku-command`),children:[t.map(({who:e,faces:t,total:n,target:r,passed:i})=>v(`p`,{class:`sengoku-rolled`,children:[t.map((e,t)=>v(`b`,{class:`sengoku-die`,children:e},t)),v(`span`,{children:[P(`sengoku-rolled`,{who:e,total:n,target:r}),` `,v(`b`,{class:i?`sengoku-good`:`sengoku-bad`,children:P(i?`sengoku-passed`:`sengoku-failed`)})]})]},e)),v(`details`,{children:[v(`summary`,{children:P(`sengoku-order-sum`,{orders:i})}),v(q,{terms:r})]}),n.length>0&&v(`details`,{children:[v(`summary`,{children:P(`sengoku-consult`)}),v(`div`,{class:`stack tight`,children:[v(`p`,{class:`faint`,children:v(d,{text:P(`sengoku-consult-about`)})}),v(ni,{...e})]})]})]})}function ni({command:{gambles:e,must_roll:t},draft:n,submit:r,busy:i}){let{edit:a,waiting:o}=ie(),s=i||o.length>0,c=async e=>{(n.trim()===``||await a({edit:{kind:`remove_rolls`}}))&&await(t&&Y.value?a({edit:{kind:`put`,text:e}}):r(e))},l=!t||e.some(({who:t})=>t!==e[0]?.who);return v(`div`,{class:`sengoku-gambles`,children:e.map(({who:e,difficulty:t,text:n,target:r,bonus:i,orders:a,mean:o})=>v(`button`,{type:`button`,class:`sengoku-gamble`,"aria-disabled":s,onClick:()=>s||c(n),children:[v(`b`,{children:[v(_,{name:`die`}),` `,P(`sengoku-${t}`)]}),l&&v(`span`,{children:e}),a.toReversed().map(({label:e,odds:t})=>v(`span`,{class:`sengoku-outcome`,style:{"--share":`${t.share*100}%`},title:t.fraction,children:[v(`span`,{children:P(`sengoku-orders`,{orders:Number(e)})}),` `,v(`b`,{children:t.percent})]},e)),v(`small`,{children:P(`sengoku-mean`,{mean:o})}),v(`small`,{children:P(`sengoku-needs`,{target:r,bonus:i.map(({value:e,label:t})=>` ${e} (${t})`).join(``)})})]},n))})}function ri({board:e,deciding:t,setDraft:n,submit:r,onClose:i}){let{concede:o,needs_consent:s,retreat:c}=e.declarations,l=e=>{i(),r(e)};return v(h,{title:P(`sengoku-give-up-title`),onClose:i,children:[v(`p`,{children:v(d,{text:P(s?`sengoku-concede-consent`:`sengoku-concede-about`)})}),v(g,{onClick:()=>l(o),children:P(s?`sengoku-offer`:`sengoku-concede`)}),c&&t&&v(a,{children:[v(`p`,{children:P(`sengoku-retreat-about`)}),v(g,{onClick:()=>{n(c),l(c)},children:P(`sengoku-retreat`)})]}),v(g,{kind:`primary`,onClick:i,children:P(`sengoku-fight-on`)})]})}function ii({planning:{outline:e,edit:t,editBy:n}}){if(!e?.rolls)return null;let{rollers:r,orders:a}=e.rolls,o=(e,t,r,i)=>e[r].length>0&&v(M,{label:i,value:e[r].find(({on:e})=>e)?.id,options:e[r].map(({id:e})=>({value:e,label:P(`sengoku-dispatch-${e}`)})),onChange:e=>n(({rolls:n})=>n?.rollers[t]?.[r].find(({id:t})=>t===e)?.edit)});return v(i,{title:P(`sengoku-command`),children:[r.map((e,t)=>v(`div`,{class:`stack tight sengoku-sequel`,children:[o(e,t,`occasions`,P(`sengoku-dispatch-adviser`,{who:e.who})),o(e,t,`difficulties`,P(`sengoku-dispatch-difficulty`,{who:e.who}))]},t)),v(`div`,{class:`sengoku-results`,children:a.toReversed().map(({label:e,odds:t})=>v(`span`,{class:`sengoku-outcome`,style:{"--share":`${t.share*100}%`},title:t.fraction,children:[v(`span`,{children:P(`sengoku-orders`,{orders:Number(e)})}),` `,v(`b`,{children:t.percent})]},e))}),v(`div`,{class:`row`,children:v(g,{kind:`quiet`,onClick:()=>{Y.set(!1),t({kind:`remove_rolls`})},children:P(`sengoku-roll-first`)})})]})}var ai=12;function oi(e){return e?e.problems.length+e.lines.filter(e=>e.problems[0]).length:0}function si({board:e,draft:t,planning:{outline:n}}){let r=oi(n),i=n?.spent??0,o=n?.rolls?.orders.map(({label:e})=>Number(e))??[];if(r>0&&t.trim()!==``)return v(`b`,{class:`sengoku-faults`,children:P(`sengoku-faults`,{faults:r})});if(o.length>1)return v(`b`,{children:P(`sengoku-spent-of`,{spent:i,least:Math.min(...o),most:Math.max(...o)})});if(!e.command)return null;let s=o[0]??e.command.orders;return v(a,{children:[v(`b`,{children:P(`sengoku-left`,{left:Math.max(s-i,0)})}),v(`span`,{class:`sengoku-pips`,"aria-hidden":`true`,children:s<=ai&&Array.from({length:s},(e,t)=>v(`i`,{class:t<s-i?``:`spent`},t))})]})}function ci({board:e,battle:t,draft:n,send:r,busy:i,sandbox:a,planning:o}){let{outline:s,approach:c,chosen:l,settled:u,choose:d}=o,f=t.you?.sealed??null;if(f===n&&!c)return v(`span`,{class:`stamp`,children:P(`sealed`)});let p=!s?.lines.length&&!c,m=e.turn>0&&u&&p,h=async()=>{(!m||await o.pass())&&(!l.cell&&u&&d({}),r())},_=!p&&!c&&s?.lines.every(({roll:e})=>e),y=f===null?e.turn===0?`deploy`:p?`pass`:`seal`:`reseal`,b=_?`roll`:e.command?.must_roll?`dispatch`:y;return v(g,{kind:b===`pass`||c?`plain`:`primary`,disabled:i||(u?oi(s)>0:p),onClick:h,children:P(a?`sandbox-done`:`sengoku-${b}`)})}var X=n(`sengoku-hints`,!0);function Z({outline:e}){return e?.lines.filter(({roll:e})=>!e)??[]}function li({side:e,command:t},n){let{outline:r,units:i}=n,a=Number(r?.rolls?.orders.at(-1)?.label??t?.orders??0);if(r&&r.spent>=a)return`spent`;let o=[...Z(n),...r?.marches??[]].flatMap(e=>e.units);return i.filter(t=>t.side===e&&(t.place===`field`||t.place===`reserve`)).every(({id:e})=>o.includes(e))?`all-ordered`:null}function ui(e,t){let{phase:n,unit:r,chosen:i,focus:a,approach:o}=t,s=r?.side===e.side;return n===`deploy`?i.hq?`hq`:s?`home`:`deploy`:n===`roll`?`roll`:o?`confirm`:a?.unpaid?`unpaid`:r&&s&&!Z(t).some(({units:e})=>e.includes(r.id))?r.cell?e.turn===e.turns?`cell-last`:`cell`:`entry`:li(e,t)??(Z(t).length>0?`another`:`unit`)}function di(e,t){let{turn:n,turns:r,side:i}=e,{phase:a,unit:o,chosen:s,focus:c,approach:l}=t;if(s.hq||c?.unpaid)return null;if(o&&o.side!==i)return`enemy`;if(a===`deploy`)return o?o.gallop?`horse`:o.ammunition?`bows`:`spears`:`deploy`;if(a===`roll`)return n===1?`roll`:n===r?`last`:`roll-again`;if(l)return l.kind===`join`?`together`:l.prospect.forecast?.kind??null;let u=Z(t),d=o&&u.find(({units:e})=>e.includes(o.id));return o&&!d?c?.targets.length?`target`:o.gallop?`gallop`:`reach`:li(e,t)?null:d?.prospect.forecast?.kind===`melee`?d.units.length>1?`lead`:c?.helper?`join`:null:d?`facing`:u.length===0?n===1?`choose`:n===r?`last`:n===2?`idle`:`fatigue`:u.length>1?`stack`:`zone`}function ea(e){let{board:t,planning:n,sealed:r,sandbox:i}=e;if(n.phase===`watch`)return null;let a=t.teaching&&X.value&&!i&&!r&&di(t,n),o=a?`sengoku-hint-${a}`:`sengoku-next-${r?`sealed`:ui(t,n)}`;return v(x,{children:[v(`p`,{role:`status`,children:v(d,{text:P(o,{sandbox:String(!!i),helper:G(n.focus?.helper??0)})})}),a&&v(g,{kind:`quiet`,icon:`close`,label:P(`sengoku-hints-off`),onClick:()=>X.set(!1)})]})}function ta({board:e}){return!e.teaching||e.side===null||X.value?null:v(g,{kind:`quiet`,onClick:()=>X.set(!0),children:P(`sengoku-hints-on`)})}var na={usual:null,yes:!0,no:!1};function ra({board:e,planning:t,first:n,onClose:r}){let[i,a]=u(n),o=(t.outline?.conduct??[]).toSorted((e,t)=>+(t.unit===n)-(e.unit===n)),s=({unit:e})=>{let n=t.units.find(t=>t.id===e);return n?K(n):P(`sengoku-whole-army`)},c=({habits:n,target:r})=>{let i=n.filter(({allowed:e})=>e!==null).map(({habit:e,allowed:t})=>P(`sengoku-instructed`,{habit:P(`sengoku-habit-${e}`),allowed:String(t)})),a=ia({board:e,planning:t}).find(({value:e})=>e===r)?.label??r;return[...i,...a?[`${P(`sengoku-target`)}: ${a}`]:[]].join(` · `)};return v(h,{title:P(`sengoku-all-instructions`),onClose:r,children:[v(`p`,{class:`faint`,children:v(d,{text:P(`sengoku-instructions-about`)})}),v(`ul`,{class:`tools`,children:o.map(n=>v(`li`,{children:[v(`button`,{type:`button`,"aria-expanded":n.unit===i,onClick:()=>a(n.unit===i?void 0:n.unit),children:[v(`span`,{children:[v(`b`,{children:s(n)}),` `,c(n)?v(`small`,{class:`sengoku-instructed`,children:c(n)}):v(`small`,{children:P(`sengoku-quarry-usual`)})]}),v(_,{name:n.unit===i?`up`:`down`})]}),n.unit===i&&v(aa,{board:e,planning:t,conduct:n})]},n.unit))})]})}function ia({board:e,planning:{outline:t}}){let n=e.units.filter(({side:t,place:n})=>t!==e.side&&n!==`destroyed`);return[...(t?.quarries??[]).map(e=>({value:e,label:P(`sengoku-quarry-${e}`)})),...n.map(e=>({value:`#${e.id}`,label:K(e)}))]}function aa({conduct:{unit:e,habits:t,target:n},...r}){let{edit:i}=r.planning,a=Object.keys(na);return v(`div`,{class:`stack tight sengoku-sequel sengoku-conduct`,children:[t.map(({habit:t,allowed:n,otherwise:r})=>v(M,{label:P(`sengoku-habit-${t}`),value:a.find(e=>na[e]===n)??`usual`,options:a.map(e=>({value:e,label:P(`sengoku-leave-${e}`,{otherwise:String(r)})})),onChange:n=>i({kind:`habit`,unit:e,habit:t,allowed:na[n]})},t)),v(C,{label:P(`sengoku-target`),value:n??``,options:[{value:``,label:P(`sengoku-quarry-usual`)},...ia(r)],onChange:t=>i({kind:`prefer`,unit:e,target:t||null})})]})}var oa=9;function sa({terrain:t,squares:n,describe:r,grip:i,onTap:a,onGrab:o,onDrag:s,onDrop:c,onPoint:l,children:d}){let{columns:f,rows:p,cell:m,margin:h}=t,g=e(null),_=e(null),y=e(!1),[b,x]=u(0),S=e=>{let{x:r,y:i}=nt(e,t),a=r>=0&&r<f&&i>=0?n[Math.floor(i)*f+Math.floor(r)]:void 0;return{point:{x:h+r*m,y:h+i*m},name:a?.name??null}},C=(e,t)=>{y.current=!1,i(t)!==`any`&&i(t)!==e.pointerType||e.button!==0||(_.current={cell:t,x:e.clientX,y:e.clientY,dragging:!1},e.currentTarget.setPointerCapture(e.pointerId))},w=e=>{let t=_.current;t&&!t.dragging&&Math.hypot(e.clientX-t.x,e.clientY-t.y)>oa&&(t.dragging=!0,o(t.cell)),t?.dragging&&s(S(e).point),(t?.dragging||e.pointerType===`mouse`)&&l(S(e).name)},T=e=>{let{name:t}=S(e);y.current=_.current?.dragging??!1,_.current=null,y.current&&(s(null),l(null),t&&e.type===`pointerup`&&c(t))};return v(at,{terrain:t,marks:d,ref:g,"aria-label":P(`sengoku-field`),onKeyDown:e=>{let[t,n]=[b%f,Math.floor(b/f)],r={ArrowLeft:b-Number(t>0),ArrowRight:b+Number(t<f-1),ArrowUp:b-f*Number(n>0),ArrowDown:b+f*Number(n<p-1),Home:b-t,End:b-t+f-1}[e.key];y.current=!1,r!==void 0&&(e.preventDefault(),g.current?.querySelectorAll(`button`)[r]?.focus())},onPointerMove:w,onPointerUp:T,onPointerCancel:T,onPointerLeave:()=>l(null),children:n.map((e,t)=>v(`button`,{type:`button`,"data-cell":e.name,"data-grip":i(e.name),tabIndex:t===b?0:-1,"aria-label":r(e),onPointerDown:t=>C(t,e.name),onClick:()=>y.current||a(e.name),onFocus:({currentTarget:n})=>{x(t),n.matches(`:focus-visible`)&&l(e.name)},onBlur:()=>l(null)},e.name))})}function ca({board:e,planning:t}){let{phase:n,outline:r,focus:i,units:a,chosen:o,approach:s,unit:c}=t,l=r?.terrain??e.terrain,[d,f]=u(null),[p,m]=u(null),h=(e,t=0,n=0)=>{let{x:r,y:i}=I(l,e);return{x:r+t,y:i+n}},g=t=>t?.side===e.side,_=e=>a.find(t=>t.cell===e),y=r?.hq??null,b=n===`deploy`&&(o.hq||g(c)),x=s?[]:i?.reach??[],S=s?[]:i?.targets??[],C=n===`orders`&&r?[...r.marches,...r.lines]:[],w=s?.prospect.courses??[],T=[...C.flatMap(e=>e.prospect.courses).filter(({unit:e})=>!w.some(t=>t.unit===e)),...w],E=x.find(({cell:e})=>e===d)?.path,D=e=>w.find(t=>t.unit===e.id)?.now.at(-1)??e.cell,O=e.units.filter(e=>a.some(t=>t.id===e.id&&D(t)!==e.cell)),{prospect:k}=C.find(e=>c&&e.units.includes(c.id))??{},A=S.map(({cell:e,forecast:t})=>({cell:e,forecast:k?.courses[0]?.strikes===e&&k.forecast||t}));return v(sa,{terrain:l,squares:e.squares,describe:({name:t,ground:n})=>{let[r,i]=[_(t),x.find(({cell:e})=>e===t)],a=S.find(({cell:e})=>e===t)?.forecast;return[t,n,(t===y||e.camps.some(e=>e.hq===t))&&P(`sengoku-hq`),r&&`${K(r)} (${e.camps[r.side]?.name})`,i&&P(`sengoku-say-${i.through?`through`:i.gallop?`gallop`:`walk`}`,{cost:i.cost}),a&&P(`sengoku-say-${a.kind}`,{odds:U(a)})].filter(Boolean).join(`, `)},grip:e=>n===`deploy`?g(_(e))||e===y?`any`:null:n!==`orders`||!g(_(e))?null:_(e)?.id===c?.id?`any`:`mouse`,onTap:e=>t.touch(e,`tap`),onGrab:e=>t.touch(e,`grab`),onDrop:e=>t.touch(e,`drop`),onDrag:m,onPoint:f,children:[b&&e.squares.map(({name:e,home:t})=>t&&v(V,{terrain:l,cell:e,look:`walk`},e)),O.map(e=>e.cell&&v(tr,{unit:e,point:h(e.cell),look:`ghost`},`was ${e.id}`)),x.map(e=>v(nr,{terrain:l,to:e},e.cell)),S.map(({cell:e})=>v(V,{terrain:l,cell:e,look:`target`},e)),o.cell&&v(V,{terrain:l,cell:o.cell,look:`target`}),o.hq&&y&&v(V,{terrain:l,cell:y,look:`chosen`}),c&&D(c)&&v(V,{terrain:l,cell:D(c)??``,look:`chosen`}),T.map(e=>v(rr,{terrain:l,course:e,look:g(c)&&c?.id!==e.unit?`faint`:``},e.unit)),E&&v(H,{points:E.map(e=>h(e)),look:`trial`,ends:[30,20]}),v(`g`,{children:a.map(e=>{let[t,n]=[D(e),p&&e.id===c?.id],r=n?p:t&&h(t);return r&&v(tr,{unit:e,point:r,look:n?`lifted`:``},e.id)})}),T.map(e=>v(ir,{terrain:l,course:e},e.unit)),C.map(({text:e,units:t,queue:n,position:r,problems:i})=>a.map(a=>{let[o,s]=[t.includes(a.id)&&D(a),i.length>0],[c,l]=s?[`bad`,`!`]:[n??``,String(r??`»`)];return o&&v(ar,{point:h(o,26,-27),text:l,look:c},`${e} ${a.id}`)})),A.map(({cell:e,forecast:t})=>t&&v(ar,{point:h(e,0,-36),text:U(t),look:W(t)},e)),p&&o.hq&&v(ar,{point:p,text:P(`sengoku-hq`),look:`near`})]})}var la=[`1 / 2`,`1 / 3`,`2 / 3`,`3 / 3`,`3 / 2`,`3 / 1`,`2 / 1`,`1 / 1`];function ua({planning:e,unit:t}){let{phase:n,outline:r,focus:i,chosen:o,choose:s,edit:c,editBy:l}=e;if(!i||!r)return null;let u=r.lines.find(({units:e})=>e.includes(t.id)),f=r.marches.find(({units:e})=>e.includes(t.id)),p=u?.prospect.courses.find(e=>e.unit===t.id),m=n===`orders`,h=i.switches.flatMap(({id:e,on:t,edit:n,note:r})=>(t?N(`sengoku-about-${e}`):!n&&r)||[]);return v(a,{children:[m&&u&&v(`div`,{class:`sengoku-order`,children:[v(`p`,{children:[v(`b`,{children:u.text}),p&&p.cost!==`0`&&v(`small`,{children:P(`sengoku-spends`,{cost:p.cost,budget:p.budget})})]}),v(g,{kind:`quiet`,onClick:()=>c({kind:`cancel`,unit:t.id}),children:P(`sengoku-cancel`)})]}),v(k,{problems:u?.problems??[],answering:e.answering}),f&&v(`p`,{children:P(`sengoku-marching`,{order:f.text})}),m&&!u&&!i.unpaid&&!r.near.includes(t.id)&&v(`p`,{class:`faint`,children:v(d,{text:P(`sengoku-is-far`)})}),v(`div`,{class:`sengoku-controls`,children:[i.facings.length>0&&v(eo,{facings:i.facings,editBy:l}),v(to,{switches:i.switches,editBy:l})]}),i.sequels.length>0&&v(`div`,{class:`sengoku-sequel`,children:v(M,{label:P(`sengoku-sequel`),value:o.sequel??`anew`,options:i.sequels.map(e=>({value:e,label:P(`sengoku-sequel-${e}`)})),onChange:e=>s({...o,sequel:e})})}),h.map(e=>v(`p`,{class:`faint sengoku-note`,children:v(d,{text:e})},e)),u?.prospect.forecast&&v(cr,{forecast:u.prospect.forecast})]})}function da(e,t){return e?.find(({id:e,unit:n,on:r})=>e===t.id&&n===t.unit&&r===t.on)?.edit}function eo({facings:e,editBy:t}){return v(`fieldset`,{class:`sengoku-compass`,"aria-label":P(`sengoku-facing`),children:[v(`span`,{"aria-hidden":`true`,children:P(`sengoku-facing`)}),e.map((e,n)=>v(`button`,{type:`button`,style:{gridArea:la[n],"--turn":`${n*45}deg`},"aria-label":P(`sengoku-face-${e.id}`),"aria-pressed":e.on,"aria-disabled":!e.on&&!e.edit,onClick:()=>t(({focus:t})=>da(t?.facings,{...e,on:!1})),children:v(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:v(`path`,{d:`M12 21V4M6 10l6-6 6 6`})})},e.id))]})}function to({switches:e,editBy:t}){return v(`div`,{class:`row sengoku-switches`,children:e.map(e=>{let{id:n,unit:i,on:a,edit:o,note:s}=e,c=P(`sengoku-do-${n}`,{unit:G(i??0),note:s??``});return o?v(r,{pressed:a,onClick:()=>t(({focus:t})=>da(t?.switches,e)),children:c},`${n} ${i}`):v(`button`,{type:`button`,class:`chip`,"aria-pressed":a,"aria-disabled":`true`,children:c},`${n} ${i}`)})})}function no({board:e,deciding:t},n){return!t||e.side===null?`watch`:e.turn===0?`deploy`:e.command?.must_roll&&!n?.rolls?.rollers.length?`roll`:`orders`}function ro(e){let{board:t,draft:n,sandbox:r,setDraft:i}=e,[a,o]=u({}),s=e=>t.units.some(n=>n.id===e&&n.side===t.side),c={unit:s(a.unit)?a.unit:void 0,cell:a.cell,sequel:a.sequel},l=no(e)===`watch`||no(e)===`roll`&&n.trim()===``,d=re(l?null:c),f=no(e,d.value?.outline),p=f!==`roll`&&d.value?.outline||void 0,m=p&&r?{...p,lines:p.lines.filter(({roll:e})=>!e)}:p,h=t.units.map(e=>m?.units.find(({id:t})=>t===e.id)??e),g=m?.focus&&m.focus.unit===a.unit?m.focus:void 0,_=g&&g.cell===a.cell?g.approaches:void 0,v=_?.[a.approach??0]??_?.[0],{edit:y,waiting:b}=ie(),x=e=>{let t=e.kind===`cancel`||e.kind===`remove`;return o(({unit:e,hq:n,sequel:r})=>({unit:e,hq:n,sequel:t?void 0:r})),y({edit:e})},S=()=>{v&&x(v.edit)},C=(e,n,r)=>{let[i,s]=[t.squares.some(({name:t,home:n})=>n&&t===e),e===m?.hq],l=i&&(n===`drop`||n===`tap`&&r===void 0);a.hq&&i&&n!==`grab`?(o({}),s||x({kind:`hq`,cell:e})):l&&c.unit!==void 0?x({kind:`place`,unit:c.unit,cell:e}):n===`drop`||(r!==void 0&&(r!==a.unit||n===`grab`)?o({unit:r}):o({hq:s}))},T=(e,n,r)=>{let i=g?.reach.find(t=>t.cell===e&&!t.through),c=g?.switches.find(({id:e,unit:t,on:n})=>e===`swap`&&t===r&&!n)?.edit,l=t.units.find(t=>t.cell===e)?.id;n===`grab`?o(r===a.unit?{unit:r,sequel:a.sequel}:{unit:r}):n===`drop`&&s(r)?c&&x(c):!g||g.unpaid||s(r)?E(r??l):e===a.cell?S():i?x(i.edit):r===void 0&&l!==void 0?E(l):o({...a,cell:e,approach:0})},E=e=>o(e===a.unit?{}:{unit:e}),D=(e,t)=>{let n=h.find(t=>t.cell===e)?.id;f===`deploy`?C(e,t,n):f===`orders`?T(e,t,n):E(n)},[k,A]=u([]),j=b.length===0&&!d.pending,M=e=>A(t=>[...t,e]),ee=e=>k.length>0?M(e):e();O(()=>{j&&k[0]&&(A(e=>e.slice(1)),k[0]({outline:m,approach:v,touch:D}))},[k,j]);let N=async()=>{let e={title:P(`sengoku-pass-title`),about:P(`sengoku-pass-about`),yes:P(`sengoku-pass-confirm`)},n=r||await w(e)===`yes`;return n&&i(t.declarations.no_orders),n};return ae(async()=>{if(k.length===0&&!a.cell)return!0;let{outline:e,approach:t}=await new Promise(M);if(!t)return!0;let n=await w({title:P(`sengoku-unconfirmed`),about:P(`sengoku-unconfirmed-about`,{order:t.edit.kind===`put`?t.edit.text:``}),yes:P(`sengoku-unconfirmed-give`,{sandbox:String(!!r)}),otherwise:P(`sengoku-unconfirmed-drop`,{sandbox:String(!!r)})});return n!==`cancel`&&(o({}),n===`yes`?await x(t.edit)!==void 0:!!e?.lines.length||N())}),{phase:f,outline:m,problems:d.failure?.offline?[]:d.problems,settled:j&&k.length===0,answering:{text:n,stale:!j,set:i},units:h,unit:h.find(({id:e})=>e===a.unit),chosen:a,choose:e=>ee(()=>o(e)),focus:g,approaches:_,approach:v,confirm:S,pass:N,edit:e=>ee(()=>void x(e)),editBy:e=>M(({outline:t})=>{let n=t&&e(t);n&&x(n)}),touch:(e,t)=>M(n=>n.touch(e,t))}}var io=[`unread`,`roll`,`compound`,`ranked`,`near`,`far`,`free`];function ao({roll:e,queue:t,problems:n},{rolls:r}){return e?`roll`:!t&&n.length>0?`unread`:r&&t&&t!==`compound`?`ranked`:t??`free`}function oo({planning:e,outline:t}){let n=e.phase===`deploy`,r=e=>n||e.roll&&!!t.rolls?.rollers.length,a=[...t.marches,...t.lines].filter(e=>!r(e)||e.problems[0]),o=t.lines.length>0?t.problems:[];return a.length+o.length===0?null:v(i,{title:P(n?`sengoku-to-mend`:`sengoku-stack`),children:[io.map(r=>{let i=a.filter(e=>ao(e,t)===r);return i.length>0&&v(`div`,{class:`sengoku-queue`,"data-queue":r,children:[!n&&v(`p`,{class:`faint`,children:v(d,{text:P(`sengoku-queue-${r}`)})}),v(`ul`,{children:i.map((t,n)=>v(so,{planning:e,line:t,ends:i.length>1&&t.queue?[n===0,n===i.length-1]:void 0},i.findIndex(({text:e})=>e===t.text)===n?t.text:n))})]},r)}),v(k,{problems:o,answering:e.answering})]})}function so({planning:e,line:t,ends:n}){let{text:r,units:i,queue:o,position:s,prospect:c,problems:l,cuts:u}=t,{forecast:d}=c,{edit:f,choose:p,chosen:m}=e,h=v(a,{children:[o&&v(`i`,{class:`sengoku-position ${l[0]?`bad`:o}`,children:l[0]?`!`:s??`»`}),v(`span`,{children:[r,` `,d&&v(`b`,{class:`sengoku-${W(d)}`,children:U(d)})]})]}),_=e=>v(g,{kind:`quiet`,icon:e?`down`:`up`,label:P(e?`sengoku-later`:`sengoku-sooner`,{order:r}),disabled:n?.[Number(e)],onClick:()=>f({kind:`shift`,text:r,later:e})});return v(`li`,{"aria-current":i.includes(m.unit??0)||void 0,children:[u.map(({label:e,odds:t})=>v(`p`,{class:`sengoku-cut`,children:P(t.share<1?`sengoku-cut`:`sengoku-cut-made`,{orders:Number(e),chance:t.percent})},e)),v(`div`,{children:[i.length>0?v(`button`,{type:`button`,class:`sengoku-line`,onClick:()=>p({unit:i[0]}),children:h}):v(`span`,{class:`sengoku-line`,children:h}),o!==`compound`&&v(a,{children:[n&&_(!1),n&&_(!0),v(g,{kind:`quiet`,icon:`close`,label:P(`sengoku-remove`,{order:r}),onClick:()=>f({kind:`remove`,text:r})})]})]}),v(k,{problems:l,answering:e.answering})]})}function co({board:e,planning:t}){let{units:n,chosen:r,choose:i,outline:a,phase:o}=t,s=({id:e})=>o===`orders`&&[...a?.lines??[],...a?.marches??[]].some(t=>t.units.includes(e)),c=t=>{let n=e.units.find(({id:e})=>e===t.id)?.place??t.place;return e.turn===0?t.cell?`field`:t.side===e.side?`reserve`:`off`:n===`field`&&o===`orders`?s(t)?`ordered`:`idle`:n},l=new Map,u=t=>(t.side===e.side?0:4)+(t.cell?0:2)+Number(s(t)),d=e.side===null?n:n.toSorted((e,t)=>u(e)-u(t));for(let t of d.filter(t=>t.side===e.side||e.side===null||!t.cell)){let n=P(`sengoku-place-${c(t)}`),r=t.side===e.side?n:`${e.camps[t.side]?.name}: ${n}`;l.set(r,[...l.get(r)??[],t])}return v(`div`,{class:`sengoku-roster`,children:[...l].map(([e,t])=>v(`fieldset`,{children:[v(`legend`,{children:e}),t.map(e=>v(`button`,{type:`button`,"aria-label":K(e),title:K(e),"aria-pressed":e.id===r.unit,onClick:()=>i(e.id===r.unit?{}:{unit:e.id}),children:v(er,{unit:e})},e.id))]},e))})}var lo=[`war`,`calm`,`passion`,`management`,`charisma`];function uo({board:e,planning:{outline:t,units:n,editBy:r},onClose:i}){let a=(e,t,n)=>r(({officers:r})=>n&&da(r.find(({person:t})=>t.name===e)?.[t],n)),o=(e,t)=>{let r=n.find(e=>e.id===t);return r?K(r):P(`sengoku-post-${e}`)};return v(h,{title:P(`sengoku-characters`),onClose:i,children:[t&&v(`p`,{class:`faint`,children:v(d,{text:P(e.turn===0?`sengoku-characters-start`:`sengoku-characters-about`)})}),t?.officers.map(({person:e,posts:t,switches:n})=>v(`div`,{class:`stack tight sengoku-person`,children:[v(es,{person:e}),v(C,{label:P(`sengoku-post`,{name:e.name}),value:t.findIndex(({on:e})=>e),options:[...t.some(({on:e})=>e)?[]:[{value:-1,label:o(e.post,e.unit)}],...t.map(({id:e,unit:t},n)=>({value:n,label:o(e,t)}))],onChange:n=>a(e.name,`posts`,t[n])}),n.map(t=>v(T,{label:P(`sengoku-do-${t.id}`),value:t.on,onChange:()=>a(e.name,`switches`,t)},t.id))]},e.name)),e.camps.map(({name:n,characters:r},i)=>!(t&&i===e.side)&&r.map(e=>v(`div`,{class:`stack tight sengoku-person`,children:[v(es,{person:e}),v(`p`,{children:[n,`: `,o(e.post,e.unit)]})]},`${i} ${e.name}`)))]})}function es({person:{name:e,roles:t,values:n}}){return v(a,{children:[v(`h3`,{children:[e,` `,v(`span`,{class:`faint`,children:t.map(e=>P(`sengoku-role-${e}`)).join(`, `)})]}),v(`p`,{class:`faint`,children:lo.map((e,t)=>`${P(`sengoku-${e}`)} ${n[t]}`).join(` · `)})]})}function ts(n){let{board:r,battle:a,draft:o,sandbox:s}=n,c=ro(n),{phase:l,outline:d,chosen:f,choose:m,unit:h}=c,[_,y]=u(null),b=e(null),x=l===`deploy`||l===`orders`,S=l===`orders`&&!h&&!s;O(()=>{l===`deploy`&&o.trim()===``&&n.suggest()},[l]);let C=e(null);p(()=>{C.current&&document.activeElement===document.body&&(C.current?.isConnected?C.current:b.current).focus({preventScroll:!0})});let w=()=>m(f.cell?{...f,cell:void 0}:{});return D(h||f.hq?()=>m({}):void 0),v(j,{class:`sengoku-planner`,"data-phase":l,"aria-busy":!c.settled,onKeyDown:({key:e,target:t})=>e===`Escape`&&!t.closest(`dialog`)&&w(),onKeyUp:()=>{C.current=document.activeElement},onPointerDown:()=>{C.current=null},head:v(ns,{board:r,children:x&&v(si,{...n,planning:c})}),board:v(ca,{board:r,planning:c}),hint:v(ea,{board:r,planning:c,sealed:a.you?.sealed===o,sandbox:s}),action:x&&v(ci,{...n,planning:c}),topic:h&&`${h.id} ${f.cell}`,children:[v(`div`,{class:`sengoku-panel stack`,ref:b,tabIndex:-1,children:[r.declarations.accept&&!s&&v(t,{tone:`seal`,children:[v(`p`,{children:P(`sengoku-enemy-concedes`)}),v(g,{onClick:()=>n.submit(r.declarations.accept??``),children:P(`sengoku-accept`)})]}),r.side!==null&&r.camps[r.side]?.conceding&&v(t,{children:P(`sengoku-conceding`)}),h&&f.cell&&v(ur,{board:r,planning:c,unit:h,cell:f.cell}),h&&!f.cell&&v(`section`,{class:`card stack sengoku-unit`,"aria-label":P(`sengoku-chosen`),children:[v(or,{board:r,unit:h,onClose:()=>m({})}),v(ua,{planning:c,unit:h}),v(sr,{board:r,planning:c,unit:h}),c.focus&&v(`div`,{class:`row`,children:[v(g,{onClick:()=>y(`unit`),children:P(`sengoku-instructions`)}),v(g,{onClick:()=>y(`characters`),children:P(`sengoku-characters`)})]})]}),r.command&&l===`roll`&&v(ei,{command:r.command,...n}),S&&r.command?.must_roll&&v(ii,{planning:c}),S&&r.command?.must_roll===!1&&v(ti,{command:r.command,...n}),v(k,{problems:c.problems,answering:c.answering}),x&&d&&v(oo,{planning:c,outline:d}),v(i,{title:P(`sengoku-armies`),children:[v(co,{board:r,planning:c}),v(`div`,{class:`row`,children:[l===`deploy`&&v(g,{onClick:()=>m({hq:!f.hq}),children:P(`sengoku-move-hq`)}),v(g,{onClick:()=>y(`characters`),children:P(`sengoku-characters`)}),x&&v(g,{onClick:()=>y(`army`),children:P(`sengoku-all-instructions`)}),v(ta,{board:r}),r.side!==null&&!s&&v(g,{kind:`quiet`,onClick:()=>y(`concession`),children:P(`sengoku-give-up`)})]})]})]}),_===`characters`&&v(uo,{board:r,planning:c,onClose:()=>y(null)}),(_===`army`||_===`unit`)&&v(ra,{board:r,planning:c,first:_===`unit`?h?.id:void 0,onClose:()=>y(null)}),_===`concession`&&v(ri,{...n,onClose:()=>y(null)})]})}function ns({board:e,children:t}){let{camps:n,turn:r,turns:i,weather:a,side:o}=e,s=e=>v(`span`,{class:`sengoku-camp sengoku-side-${e}`,children:[v(`b`,{title:P(`sengoku-score`),children:n[e]?.score}),v(`span`,{children:n[e]?.name}),e===o&&v(`small`,{children:[`(`,P(`you`),`)`]})]});return v(`div`,{class:`sengoku-score`,children:[s(0),v(`div`,{class:`sengoku-tally`,role:`status`,children:[t,v(`small`,{children:[r===0&&P(`sengoku-turns`,{turns:i}),a].filter(Boolean).join(`, `)})]}),s(1)]})}var rs={step:380,shot:620,charge:420,blow:720,toll:650,news:700},is=230,as=260;function os(e){return e.kind===`step`&&e.gait===`gallop`?is:rs[e.kind]}function ss(e){return e?.effects.length?Math.max(...e.effects.map(os)):as}function cs(e,t){let n=e.length-1,r=(t,r,i)=>{let a=Math.max(0,Math.min(n,t)),o=r&&a>0&&!s();return{index:a,acted:o,beats:o?0:e[a]?.beats.length??0,playing:i&&a<n}},[i,a]=u(()=>r(s()?n:0,!1,!0)),{index:o,beats:c,acted:l,playing:d}=i.index>n?r(n,!1,!1):i;return p(()=>{let n=e[o];if(!n)return;let i=(e,n)=>{let r=setTimeout(()=>a(n),e/t);return()=>clearTimeout(r)},s=l?ss(n.beats[c-1]):0;if(c<n.beats.length)return i(s,e=>({...e,beats:e.beats+1}));if(d)return i(s+function(e){return Math.min(2600,500+9*e.story.length)}(n),()=>r(o+1,!0,!0))},[e,o,c,l,d,t]),{index:o,beats:c,acted:l,playing:d,show:(e,t)=>a(r(e,t,!1)),toggle(){d?a(e=>({...e,playing:!1})):o===n?a(r(0,!1,!0)):c<(e[o]?.beats.length??0)?a(e=>({...e,playing:!0})):a(r(o+1,!0,!0))}}}function ls(e,t){let[n,r]=[t.x-e.x,t.y-e.y];return{transform:`${R(e)} rotate(${Math.atan2(r,n)*180/Math.PI})`,length:Math.hypot(n,r)}}function us(e,t){return{x:(e.x+t.x)/2,y:(e.y+t.y)/2}}function ds({poses:e},t){return e.get(t)?.west?`west`:`east`}function ec({moment:e}){return v(`g`,{children:e.past.map((t,n)=>t.kind===`step`&&v(`g`,{class:`sengoku-track ${ds(e,t.unit)} ${t.gait}`,children:[v(`circle`,{cx:t.from.x,cy:t.from.y,r:`7`}),v(`path`,{d:`M${t.from.x} ${t.from.y}L${t.to.x} ${t.to.y}`})]},n))})}function tc({moment:e}){let t=new Map;for(let n of e.past)n.kind===`toll`&&t.set(n.unit,(t.get(n.unit)??0)+n.change);return v(`g`,{children:[e.past.map((e,t)=>v(nc,{effect:e},t)),[...t].map(([t,n])=>{let r=e.poses.get(t),i=r?.plight===`gone`,[a,o]=i?[-32,32]:[22,21];return r&&v(`g`,{class:`sengoku-glide`,style:{transform:`translate(${r.at.x+a}px, ${r.at.y-30}px)`},children:v(`g`,{class:`sengoku-toll ${ds(e,t)}`,children:[v(`rect`,{x:-o,y:`-14`,width:2*o,height:`28`,rx:`14`}),v(`text`,{y:`7.5`,children:[i&&`✕`,n>0?`+${n}`:`−${-n}`]})]},n)},`toll ${t}`)})]})}function nc({effect:e}){if(e.kind===`shot`){let{transform:t,length:n}=ls(e.from,e.to),r=n-24;return v(`g`,{class:`sengoku-flight`,transform:t,children:[v(`path`,{class:`arc`,d:`M24 -10Q${n/2} -34 ${r} -10`}),v(`path`,{d:`M2 0l-15-7v14z`,transform:`translate(${r} -10) rotate(30)`})]})}return e.kind===`charge`?v(`g`,{transform:R(us(e.from,e.to)),children:v(`g`,{class:`sengoku-swords`,children:[v(`circle`,{r:`15`}),v(`path`,{d:`M-8-8L8 8M8-8L-8 8M2 8l6-6M-2 8l-6-6`})]})}):null}var rc=[0,-12,11,-5,19,-20,5];function ic({moment:e,width:t}){return v(`g`,{children:e.now.map((n,r)=>{if(n.kind===`shot`){let{transform:e,length:t}=ls(n.from,n.to);return v(`g`,{transform:e,children:rc.slice(0,n.massed?7:3).map((e,n)=>v(`g`,{transform:`translate(0 ${e})`,children:v(`path`,{class:`sengoku-shaft`,d:`M-26 0H0m-7-4l7 4-7 4M-29-4l4 4-4 4`,style:{"--reach":`${t}px`,"--order":n}})},e))},r)}if(n.kind===`blow`)return v(`g`,{transform:R(us(n.from,n.to)),children:v(`path`,{class:`sengoku-spark`,d:`M0-34L7-12 28-22 15-3 35 8 12 10 14 33-1 14-20 29-13 6-35-3-12-9-18-28-4-14Z`})},r);let i=n.kind===`news`&&e.poses.get(n.unit)?.at;return i&&v(`g`,{transform:R({x:Math.min(t-110,Math.max(110,i.x)),y:Math.max(70,i.y-30)}),children:v(`text`,{class:`sengoku-news`,children:P(`sengoku-news-${n.news}`)})},r)})})}function ac({frames:e},t,n){let r=new Map;for(let n of e.slice(0,t).flatMap(({beats:e})=>e.flatMap(e=>e.poses)))n.plight===`gone`?r.delete(n.unit):r.set(n.unit,n);let[i,a]=[e[t]?.beats.slice(0,n)??[],new Map];for(let e of i){a.clear();for(let t of e.poses){let e=t.bearing-(r.get(t.unit)??t).bearing;a.set(t.unit,(e+540)%360-180),r.set(t.unit,t)}}return{poses:r,turns:a,past:i.flatMap(e=>e.effects),now:i.at(-1)?.effects??[]}}function oc({poses:e},{plight:t,at:n}){let r=e=>e.plight!==`gone`&&e.at.x===n.x&&e.at.y===n.y;return t===`gone`&&[...e.values()].some(r)}var sc=5,cc=`translate(0px, 0px) scale(1)`;function lc(e,t){let{width:n,height:r,cell:i}=e,a=e.frames[t];if(!a||a.number===null)return cc;let{poses:o,past:s}=ac(e,t,a.beats.length),c=e=>o.get(e)?.at??[],l=[...a.actors.flatMap(c),...s.flatMap(e=>`from`in e?[e.from,e.to]:c(e.unit))];if(l.length===0)return cc;let[u,d]=[l.map(({x:e})=>e),l.map(({y:e})=>e)],f=e=>Math.max(...e)-Math.min(...e)+2*i,p=Math.max(1,Math.min(n/(sc*i),n/f(u),r/f(d))),m=(e,t)=>{let n=(Math.max(...e)+Math.min(...e))/2;return Math.min(0,Math.max(t-t*p,t/2-n*p))};return`translate(${m(u,n)}px, ${m(d,r)}px) scale(${p})`}function uc({scenes:e,playback:{index:t,beats:n,acted:r},speed:i,near:a}){let{width:o,height:s,frames:c}=e,[u,d]=[c[t],ac(e,t,n)],p=t===c.length-1&&e.ground_after||e.ground_before,m=l(p),h=f(()=>a?lc(e,t):cc,[e,t,a]);return v(`svg`,{class:r?`sengoku-theatre acted`:`sengoku-theatre`,viewBox:`0 0 ${o} ${s}`,role:`img`,"aria-label":P(`sengoku-replay-field`),style:{"--beat":`${ss(u?.beats[n-1])/i}ms`,"--aspect":o/s},children:v(`g`,{class:`sengoku-camera`,style:{transform:h},children:[v(`image`,{href:m,width:o,height:s}),v(ec,{moment:d},`tracks ${t}`),v(`g`,{children:[...d.poses.values()].sort((e,t)=>e.unit-t.unit).map(t=>v(dc,{pose:t,look:e.looks[t.look]??``,moment:d,acting:u?.actors.includes(t.unit)??!1},t.unit))}),v(tc,{moment:d},`traces ${t}`),r&&v(ic,{moment:d,width:o},`${t} ${n}`)]})})}function dc({pose:e,look:t,moment:n,acting:r}){let i=n.now.find(t=>`unit`in t&&t.unit===e.unit),a=i&&`from`in i?{x:i.to.x-i.from.x,y:i.to.y-i.from.y}:{x:0,y:0};return v(`g`,{class:`sengoku-glide sengoku-actor${oc(n,e)?` trampled`:``}`,"data-unit":e.unit,"data-plight":e.plight,style:{transform:`translate(${e.at.x}px, ${e.at.y}px)`},children:[r&&v(`circle`,{class:`halo`,r:`41`}),v(`g`,{class:`body`,"data-deed":i?.kind===`toll`&&i.change>0?void 0:i?.kind,style:{"--turn":`${-(n.turns.get(e.unit)??0)}deg`,"--lunge":`${a.x*.26}px ${a.y*.26}px`},dangerouslySetInnerHTML:{__html:t}}),e.plight===`gone`&&v(`path`,{class:`cross`,d:`M-20-20L20 20M20-20L-20 20`})]})}var el={en:`sengoku-replay-field = The field at this step
sengoku-replay-before = { $turn ->
        [0] The field before the battle
       *[other] As the turn began
    }
sengoku-replay-after = { $turn ->
        [0] The armies are deployed
       *[other] As the turn ended
    }
sengoku-replay-hint = { $turn ->
        [0] “Map and legend” tells what the signs on the counters mean.
       *[other] Watch the turn, step through it with the arrows, or press a number in the report.
    }
sengoku-replay-play = Play
sengoku-replay-again = Play from the start
sengoku-replay-pause = Pause
sengoku-replay-back = Previous step
sengoku-replay-next = Next step
sengoku-replay-step = Step
sengoku-replay-place = { $step } of { $of }
sengoku-replay-near = Close-up
sengoku-replay-fast = Faster
sengoku-replay-map = Map and legend

## Called out over a counter

sengoku-news-revealed = Revealed!
sengoku-news-failed = Order fails
sengoku-news-rests = Resting
sengoku-news-restocked = Fresh arrows
sengoku-news-burns = Village burnt!
sengoku-news-overruns = HQ overrun!
sengoku-news-missed = No losses
sengoku-news-called_off = Called off
sengoku-news-unformed = Unformed
sengoku-news-broken = Broken!
sengoku-news-panics = Panic!
sengoku-news-rallied = Rallied
sengoku-news-scattered = Scattered!
sengoku-news-destroyed = Destroyed!
sengoku-news-reformed = Re-formed
`,ru:`sengoku-replay-field = Поле на этом шаге
sengoku-replay-before = { $turn ->
        [0] Поле перед битвой
       *[other] В начале хода
    }
sengoku-replay-after = { $turn ->
        [0] Войска расставлены
       *[other] После хода
    }
sengoku-replay-hint = { $turn ->
        [0] Что значат знаки на фишках, подскажет «Легенда».
       *[other] Смотрите ход целиком, листайте стрелками или нажмите на номер в отчёте.
    }
sengoku-replay-play = Смотреть
sengoku-replay-again = Смотреть с начала
sengoku-replay-pause = Пауза
sengoku-replay-back = Предыдущий шаг
sengoku-replay-next = Следующий шаг
sengoku-replay-step = Шаг
sengoku-replay-place = { $step } из { $of }
sengoku-replay-near = Крупно
sengoku-replay-fast = Быстрее
sengoku-replay-map = Легенда

## Called out over a counter

sengoku-news-revealed = Обнаружен!
sengoku-news-failed = Приказ сорван
sengoku-news-rests = Отдыхает
sengoku-news-restocked = Взял стрелы
sengoku-news-burns = Поджог!
sengoku-news-overruns = Ставка взята!
sengoku-news-missed = Без потерь
sengoku-news-called_off = Атака сорвана
sengoku-news-unformed = Строй потерян
sengoku-news-broken = Разбит!
sengoku-news-panics = Паника!
sengoku-news-rallied = Оправился
sengoku-news-scattered = Рассеян!
sengoku-news-destroyed = Уничтожен!
sengoku-news-reformed = Собрался
`},Q=n(`sengoku-replay-fast`,!1),$=n(`sengoku-replay-near`,matchMedia(`(max-width: 40rem)`).matches);function tl({scenes:t,turn:n,lead:i,picture:o,entry:s,setEntry:l}){let{frames:d}=t,f=Q.value?2:1,p=cs(d,f),{index:m,playing:_,show:y,toggle:b}=p,x=d[m],S=d.length-1,[C,w]=u(!1),T=e(null);O(()=>{T.current=x?.number??null,l(T.current)},[x?.number]),O(()=>{let e=d.findIndex(({number:e})=>e===s);s===null||s===T.current||e<0||y(e,!0)},[s]);let E=e=>{let t={ArrowLeft:m-1,ArrowRight:m+1,Home:0,End:S}[e.key];t===void 0||e.altKey||e.ctrlKey||e.metaKey||e.target.closest(`dialog, select`)||(e.preventDefault(),t>=0&&t<=S&&y(t,e.key===`ArrowRight`))},D=x?.heading||P(`sengoku-replay-${m===0?`before`:`after`}`,{turn:n}),k=v(`div`,{class:`transport`,children:[v(g,{repeats:!0,icon:`left`,label:P(`sengoku-replay-back`),disabled:m===0,onClick:()=>y(m-1,!1)}),v(g,{kind:`primary`,icon:_?`pause`:`play`,label:P(`sengoku-replay-${_?`pause`:m===S?`again`:`play`}`),onClick:b}),v(g,{repeats:!0,icon:`right`,label:P(`sengoku-replay-next`),disabled:m===S,onClick:()=>y(m+1,!0)}),v(`input`,{type:`range`,max:S,value:m,"aria-label":P(`sengoku-replay-step`),"aria-valuetext":`${P(`sengoku-replay-place`,{step:m,of:S})}. ${D}`,onInput:e=>y(e.currentTarget.valueAsNumber,!1)})]});return v(j,{class:`sengoku-player`,onKeyDown:E,board:v(uc,{scenes:t,playback:p,speed:f,near:$.value}),hint:k,children:[v(`div`,{class:`card caption sengoku-caption`,children:[v(`div`,{"aria-live":_?`off`:`polite`,children:[v(`h3`,{children:D}),x?.story?v(nl,{frame:x},m):v(a,{children:[i,v(`p`,{class:`faint`,children:P(`sengoku-replay-hint`,{turn:n})})]})]}),v(`div`,{class:`row sengoku-views`,children:[v(r,{pressed:$.value,onClick:()=>$.set(!$.value),children:P(`sengoku-replay-near`)}),v(r,{pressed:Q.value,onClick:()=>Q.set(!Q.value),children:P(`sengoku-replay-fast`)}),v(r,{onClick:()=>w(!0),children:P(`sengoku-replay-map`)})]})]}),C&&v(h,{title:P(`sengoku-replay-map`),onClose:()=>w(!1),children:v(c,{svg:o})})]})}function nl({frame:{number:e,story:t,working:n}}){return v(o,{blocks:[{kind:`entry`,number:e,story:t,working:n}]})}var rl=[{en:`## The field

sengoku-field = The field: arrow keys move, Enter chooses, Escape lets go
sengoku-label = #{ $id }
sengoku-hq = HQ
sengoku-score = Points, were the battle to end now
sengoku-turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
sengoku-say-walk = move here for { $cost }
sengoku-say-gallop = gallop here for { $cost }
sengoku-say-through = through friends for { $cost }
sengoku-say-melee = attack: { $odds }
sengoku-say-shot = shot: { $odds }

## Sealing

sengoku-left = Orders left: { $left }
sengoku-faults = { $faults } { $faults ->
        [one] fault
       *[other] faults
    }
sengoku-deploy = Deploy
sengoku-seal = Send orders
sengoku-reseal = Send again
sengoku-pass = No orders
sengoku-pass-title = Give no orders?
sengoku-pass-about = No unit has an order. If the enemy has decided, the turn is played at once.
sengoku-pass-confirm = Yes, give no orders
sengoku-roll = Make the roll
sengoku-dispatch = Roll and send
sengoku-spent-of = Orders: { $spent } of { $least }–{ $most }
sengoku-unconfirmed = One order is not given yet
sengoku-unconfirmed-about = The map shows “{ $order }”, but you have not confirmed it.
sengoku-unconfirmed-give = { $sandbox ->
        [true] Give it
       *[false] Give it and send
    }
sengoku-unconfirmed-drop = { $sandbox ->
        [true] Leave it out
       *[false] Send without it
    }

## A unit

sengoku-chosen = The chosen unit
sengoku-done = Done with this unit
sengoku-figures = Figures
sengoku-skill = Skill
sengoku-equipment = Equipment
sengoku-morale = Morale
sengoku-discipline = Discipline
sengoku-move = Move
sengoku-fatigue = Fatigue
sengoku-ammunition = Volleys
sengoku-stragglers = Stragglers
sengoku-state-unformed = unformed
sengoku-state-shields = shields
sengoku-state-all-round = all-round formation
sengoku-state-hidden = hidden
sengoku-state-broken = broken
sengoku-state-dismounted = dismounted
sengoku-in-rear = { $name }, rear rank
sengoku-armies = The armies
sengoku-place-field = on the field
sengoku-place-idle = without an order
sengoku-place-ordered = with an order
sengoku-place-reserve = in reserve
sengoku-place-scattered = scattered
sengoku-place-gone = out of the battle
sengoku-place-destroyed = destroyed
sengoku-place-unknown = hidden or in reserve
sengoku-place-off = not on the field

## Giving an order

sengoku-is-far = Its order will be a far one, and played later (§O1).
sengoku-move-hq = Move the HQ
sengoku-marching = On the march: { $order }. A new order ends it.
sengoku-spends = Movement: { $cost } of { $budget }
sengoku-cancel = Take back
sengoku-sequel = The next cell that you choose
sengoku-sequel-anew = New route
sengoku-sequel-onward = Go on from here
sengoku-sequel-later = Next turn
sengoku-facing = Facing
sengoku-face-north = Face north
sengoku-face-north-east = Face north-east
sengoku-face-east = Face east
sengoku-face-south-east = Face south-east
sengoku-face-south = Face south
sengoku-face-south-west = Face south-west
sengoku-face-west = Face west
sengoku-face-north-west = Face north-west
sengoku-do-shields = Shields
sengoku-do-hidden = Hide
sengoku-do-reserve = To the reserve
sengoku-do-gallop = Gallop
sengoku-do-through = Through friends
sengoku-do-wade = Wade
sengoku-do-burn = Burn the village
sengoku-do-break-through = Break through
sengoku-do-massed = Massed volley
sengoku-do-shoot = Shoot at the nearest
sengoku-do-engage = Attack if met
sengoku-do-restock = Take ammunition
sengoku-do-lead = { $unit } leads: { $note }
sengoku-do-rest = Rest
sengoku-do-halt = Halt
sengoku-do-dismount = Dismount
sengoku-do-mount = Mount
sengoku-do-close-up = All-round
sengoku-do-open-out = Form line
sengoku-do-swap = Swap with { $unit }
sengoku-do-drop-shields = Drop shields
sengoku-do-rear = In the rear rank
sengoku-do-joins = Joins the unit here if it is attacked
sengoku-about-shields = Shields guard its front against arrows and infantry (§U10).
sengoku-about-hidden = The enemy will not see it until it acts or is spotted (§U12).
sengoku-about-gallop = After a gallop it tests for formation (§M5).
sengoku-about-through = Passing through a friend unforms both (§M4).
sengoku-about-swap = A swap takes two orders and unforms both (§M4).
sengoku-about-wade = Wading unforms and tires it (§G8).
sengoku-about-burn = Nobody can enter a burnt village (§G4).
sengoku-about-break-through = If it wins, it rides one cell further (§M7).
sengoku-about-massed = A massed volley spends ammunition and tires the shooters (§H2).
sengoku-about-engage = It fights the first enemy that it finds in its way (§O6).
sengoku-about-rest = It sheds fatigue, but fights badly if it is caught (§T5).
sengoku-about-close-up = It has no flank or rear, but cannot move or attack (§U11).
sengoku-about-dismount = On foot it counts as infantry (§M6).
sengoku-about-join = A coordinated attack takes an order for each unit, and is played one position later (§O5).
sengoku-about-march = One order serves for the whole march (§O4).

## Choosing an attack

sengoku-approaches = How
sengoku-too-far = It takes more than this turn
sengoku-no-way = This unit has no way there in the turns that are left.
sengoku-back = Back to the unit
sengoku-confirm-attack = Attack
sengoku-confirm-join = Attack together
sengoku-confirm-shoot = Shoot
sengoku-confirm-massed = Shoot
sengoku-confirm-march = March
sengoku-confirm-move = Go
sengoku-arc-front = in front
sengoku-arc-envelop = enveloping
sengoku-arc-flank = in the flank
sengoku-arc-rear = in the rear
sengoku-way-attack = attack
sengoku-way-join = together
sengoku-way-shoot = shot
sengoku-way-massed = massed volley
sengoku-way-march = march
sengoku-way-move = this turn
sengoku-from = from { $cell }
sengoku-galloping = gallop
sengoku-passing = through friends
sengoku-win = Wins
sengoku-rout = Breaks it
sengoku-shot-first = First come the arrows of { $units }, which these odds leave out (§H1).
sengoku-shot-losses = Losses of { $unit }: { $mean } on average
sengoku-modifiers = What goes into it
sengoku-if-it-stays = The odds are exact if the enemy stays as it is. It has orders too.
sengoku-attacker = { $unit } attacks
sengoku-defender = { $unit } defends
sengoku-loses = Loses { $mean } on average
sengoku-advantages = Advantages
sengoku-hindrances = Hindrances
sengoku-deals = Deals { $dice }{ $keep ->
        [best] , the best of them
        [worst] , the worst of them
       *[all] {""}
    }
sengoku-result = To the result
sengoku-efficiency = Efficiency
sengoku-shot-modifiers = To the losses

## Command

sengoku-command = The command roll
sengoku-command-about = The roll gives this turn's orders. The enemy does not see it (§C1).
sengoku-with-orders = Send the orders together with the roll
sengoku-with-orders-about = Choose a difficulty, and then give orders. The roll is made when you send them (§C10).
sengoku-roll-first = Roll first after all
sengoku-dispatch-difficulty = { $who }: the difficulty
sengoku-dispatch-low = Low
sengoku-dispatch-high = High
sengoku-dispatch-adviser = { $who } rolls as adviser
sengoku-dispatch-never = Never
sengoku-dispatch-failure = After a failure
sengoku-dispatch-always = Always
sengoku-low = Low difficulty
sengoku-high = High difficulty
sengoku-orders = { $orders } { $orders ->
        [one] order
       *[other] orders
    }
sengoku-needs = 2d6{ $bonus }, needing\xA0{ $target }
sengoku-mean = { $mean } on average
sengoku-rolled = { $who }: { $total } against { $target },
sengoku-passed = a success
sengoku-failed = a failure
sengoku-order-sum = { $orders } { $orders ->
        [one] order
       *[other] orders
    } this turn
sengoku-consult = Consult an adviser
sengoku-consult-about = The best roll counts. These figures already allow for what the advice costs (§C2).

## The stack

sengoku-stack = Orders
sengoku-to-mend = To put right
sengoku-queue-unread = Not clear yet
sengoku-queue-roll = A roll, made at once and for good. An adviser's advice costs orders (§C2)
sengoku-queue-compound = Marches under way go first (§O4)
sengoku-queue-ranked = Paid for from the top, so put the most important first (§C10)
sengoku-cut = With { sengoku-orders } ({ $chance }) the list ends here
sengoku-cut-made = The roll did not pay for the rest
sengoku-queue-near = Near: within the command radius (§C4)
sengoku-queue-far = Far: after all the near ones (§O1)
sengoku-queue-free = Taking no order
sengoku-sooner = Sooner: { $order }
sengoku-later = Later: { $order }
sengoku-remove = Remove: { $order }

## Characters and instructions

sengoku-characters = Characters
sengoku-characters-start = In a unit a character raises its morale and discipline (§C8). The commander gives more orders from the HQ (§C5).
sengoku-characters-about = Moving a character takes no order, and happens at the end of the turn (§C6).
sengoku-post = Place of { $name }
sengoku-post-hq = in the HQ
sengoku-post-unit = with a unit
sengoku-post-reserve = in reserve
sengoku-post-lost = out of the battle
sengoku-post-unknown = whereabouts unknown
sengoku-role-commander = commander
sengoku-role-deputy = deputy
sengoku-role-adviser = adviser
sengoku-role-standard-bearer = standard-bearer
sengoku-war = Art of War
sengoku-calm = Calm
sengoku-passion = Passion
sengoku-management = Management
sengoku-charisma = Charisma
sengoku-instructions = Instructions
sengoku-all-instructions = Standing instructions
sengoku-whole-army = The whole army
sengoku-instructed = { $habit }: { $allowed ->
        [true] yes
       *[false] no
    }
sengoku-instructions-about = What may be done without an order. Instructions are free, and last until changed (§I6).
sengoku-habit-flank-attack = Attack an open flank
sengoku-habit-shooting = Shoot at the end of the turn
sengoku-habit-front-attack = Attack head-on
sengoku-habit-turning = Turn to face an enemy
sengoku-habit-defensive-fire = Shoot at attackers
sengoku-leave-usual = As usual{ $otherwise ->
        [true] : yes
        [false] : no
       *[null] {""}
    }
sengoku-leave-yes = Allow
sengoku-leave-no = Forbid
sengoku-target = First target
sengoku-quarry-usual = as usual
sengoku-quarry-cavalry = cavalry
sengoku-quarry-infantry = infantry
sengoku-quarry-shooters = shooters
sengoku-quarry-spears = spears
sengoku-quarry-smallest = the smallest unit
sengoku-quarry-largest = the largest unit

## Giving up

sengoku-give-up = Give up…
sengoku-give-up-title = Give up the battle?
sengoku-concede-about = The battle ends at once, and the enemy wins (§F6).
sengoku-concede-consent = In a campaign the enemy must accept your surrender (§F6).
sengoku-concede = Concede
sengoku-offer = Offer to concede
sengoku-retreat-about = A general retreat needs nobody's consent, but units next to the enemy lose figures.
sengoku-retreat = Order a general retreat
sengoku-fight-on = Fight on
sengoku-conceding = You have offered to concede. Unless the enemy accepts, the turn goes on.
sengoku-enemy-concedes = The enemy offers to concede.
sengoku-accept = Accept the surrender

## What to do next

sengoku-next-deploy = Choose a unit or the HQ to move it, or deploy as you stand.
sengoku-next-home = Choose a lit cell, or drag the unit. Dropped on another, it changes places with it.
sengoku-next-hq = Choose a lit cell for the HQ. It may share one with a unit.
sengoku-next-roll = Roll for this turn's orders: choose a difficulty.
sengoku-next-unit = Choose one of your units on the map.
sengoku-next-cell = Choose a cell or an enemy. A distant cell makes a march.
sengoku-next-cell-last = Choose a lit cell or an enemy. This is the last turn.
sengoku-next-entry = Choose a lit cell to bring it out of the reserve.
sengoku-next-confirm = Nothing is ordered until you confirm it.
sengoku-next-another = Choose another unit, or { $sandbox ->
        [true] try
       *[false] send
    } the orders.
sengoku-next-unpaid = No orders are left. Take one back to give this unit its own.
sengoku-next-send = { $sandbox ->
        [true] Try them out.
       *[false] Send them, and watch the turn unfold.
    }
sengoku-next-spent = That is all your orders. { sengoku-next-send }
sengoku-next-all-ordered = Every unit has its order. { sengoku-next-send }
sengoku-next-sealed = Sent. You can still change your mind until the enemy has decided.

## The teaching battle

sengoku-hints-off = Hide the hints
sengoku-hints-on = Show the hints
sengoku-hint-deploy = Drag your units about, or just press Deploy. The aim is to end the battle with more of them in the enemy's tinted zone.
sengoku-hint-spears = Spears hold the line. In formation they stop cavalry, but only from the front (§U7).
sengoku-hint-bows = Bows shoot over friends, and at whoever attacks a neighbour. Keep them just behind the spears (§H1).
sengoku-hint-horse = Cavalry belongs on a wing, with room to ride round a flank.
sengoku-hint-roll = Every turn starts with a roll for orders. Low is safe; high is a gamble for more.
sengoku-hint-roll-again = Count the units that really need an order. If few do, roll low.
sengoku-hint-choose = Choose one of your units on the map. Both sides give orders in secret, and then they are played together.
sengoku-hint-reach = Each number is what it costs to get there. The point of a counter is its front.
sengoku-hint-gallop = Cells marked » take a gallop. A charge at the gallop hits harder, but not against formed spears (§U8).
sengoku-hint-facing = The order is written. Keep the point toward the enemy: a blow in the flank is far worse. Now choose another unit.
sengoku-hint-target = An enemy is in reach. Choose it to see the odds: nothing is ordered until you confirm.
sengoku-hint-melee = Compare the ways in. A flank or a second attacker counts for more than better troops.
sengoku-hint-shot = Arrows seldom kill many, but they can unform a unit before your attack (§H6).
sengoku-hint-join = For better odds, choose { $helper } and then the same enemy, and press “Attack together”.
sengoku-hint-together = Both units will strike as one. Press “Attack together”, or pick a separate attack below.
sengoku-hint-lead = The lead unit exchanges losses and takes the cell. The others add to its result (§L8).
sengoku-hint-enemy = Enemy units hide nothing but their orders. Look for one that is tired, unformed or facing away.
sengoku-hint-zone = A unit in the enemy's zone scores the number on that line when the battle ends (§F3).
sengoku-hint-stack = Your first order is played along with the enemy's first, and so on. Put the urgent ones on top (§O2).
sengoku-hint-idle = A unit with no order still shoots, turns to the enemy and strikes at an open flank (§I1).
sengoku-hint-fatigue = Fights, gallops and climbs tire a unit, and the fresher side has an advantage (§T1).
sengoku-hint-last = The last turn: only where units stand at its end counts. Get into the enemy's zone, and drive them out of yours.

## Buying an army

sengoku-budget = Budget
sengoku-levy-hint = Choose your army. The enemy chooses at the same time, in secret.
sengoku-levy-waiting = The players are choosing their armies.
sengoku-levy-offer = { $figures } figures, { $about }
sengoku-levy-price = Costs { $price }
sengoku-levy-spent = { $spent } of { $budget }
sengoku-levy-shields = Shields take { $price } of the budget.
sengoku-levy-balanced = A balanced army
sengoku-levy-send = Confirm
`,ru:`## The field

sengoku-field = Поле: стрелки — перейти, Enter — выбрать, Escape — снять выбор
sengoku-label = №{ $id }
sengoku-hq = ставка
sengoku-score = Очки, если бы битва закончилась сейчас
sengoku-turns = { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
sengoku-say-walk = идти сюда за { $cost }
sengoku-say-gallop = галопом сюда за { $cost }
sengoku-say-through = сквозь своих за { $cost }
sengoku-say-melee = атака: { $odds }
sengoku-say-shot = обстрел: { $odds }

## Sealing

sengoku-left = Осталось приказов: { $left }
sengoku-faults = { $faults } { $faults ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
sengoku-deploy = Готово
sengoku-seal = Отправить
sengoku-reseal = Заменить
sengoku-pass = Без приказов
sengoku-pass-title = Не отдавать приказов?
sengoku-pass-about = Ни у одного отряда нет приказа. Если противник уже решил, ход будет разыгран сразу.
sengoku-pass-confirm = Да, без приказов
sengoku-roll = Бросить
sengoku-dispatch = Отправить всё
sengoku-spent-of = Отдано { $spent } из { $least }–{ $most }
sengoku-unconfirmed = Один приказ ещё не отдан
sengoku-unconfirmed-about = На карте показано «{ $order }», но вы это не подтвердили.
sengoku-unconfirmed-give = { $sandbox ->
        [true] Отдать его
       *[false] Отдать его и отправить
    }
sengoku-unconfirmed-drop = { $sandbox ->
        [true] Обойтись без него
       *[false] Отправить без него
    }

## A unit

sengoku-chosen = Выбранный отряд
sengoku-done = Закончить с этим отрядом
sengoku-figures = Фигурки
sengoku-skill = Мастерство
sengoku-equipment = Снаряжение
sengoku-morale = Боевой дух
sengoku-discipline = Дисциплина
sengoku-move = Движение
sengoku-fatigue = Усталость
sengoku-ammunition = Залпы
sengoku-stragglers = Разбежались
sengoku-state-unformed = без строя
sengoku-state-shields = щиты
sengoku-state-all-round = круговой строй
sengoku-state-hidden = скрыт
sengoku-state-broken = разбит
sengoku-state-dismounted = спешен
sengoku-in-rear = { $name }, задний ряд
sengoku-armies = Войска
sengoku-place-field = на поле
sengoku-place-idle = без приказа
sengoku-place-ordered = с приказом
sengoku-place-reserve = в резерве
sengoku-place-scattered = рассеяны
sengoku-place-gone = вне битвы
sengoku-place-destroyed = уничтожены
sengoku-place-unknown = скрыты или в резерве
sengoku-place-off = не на поле

## Giving an order

sengoku-is-far = Приказ будет дальним и выполнится позже (§O1).
sengoku-move-hq = Перенести ставку
sengoku-marching = На марше: { $order }. Новый приказ его прервёт.
sengoku-spends = Движение: { $cost } из { $budget }
sengoku-cancel = Отменить
sengoku-sequel = Следующая выбранная клетка
sengoku-sequel-anew = Новый путь
sengoku-sequel-onward = Дальше отсюда
sengoku-sequel-later = На другой ход
sengoku-facing = Фронт
sengoku-face-north = Фронтом на север
sengoku-face-north-east = Фронтом на северо-восток
sengoku-face-east = Фронтом на восток
sengoku-face-south-east = Фронтом на юго-восток
sengoku-face-south = Фронтом на юг
sengoku-face-south-west = Фронтом на юго-запад
sengoku-face-west = Фронтом на запад
sengoku-face-north-west = Фронтом на северо-запад
sengoku-do-shields = Щиты
sengoku-do-hidden = Скрыть
sengoku-do-reserve = В резерв
sengoku-do-gallop = Галопом
sengoku-do-through = Сквозь своих
sengoku-do-wade = Вброд
sengoku-do-burn = Поджечь деревню
sengoku-do-break-through = С прорывом
sengoku-do-massed = Массированно
sengoku-do-shoot = Стрелять в ближайшего
sengoku-do-engage = Атаковать встречного
sengoku-do-restock = Взять боеприпасы
sengoku-do-lead = Ведёт { $unit }: { $note }
sengoku-do-rest = Отдыхать
sengoku-do-halt = Стоять
sengoku-do-dismount = Спешиться
sengoku-do-mount = По коням
sengoku-do-close-up = Круговой строй
sengoku-do-open-out = Обычный строй
sengoku-do-swap = Поменять с { $unit }
sengoku-do-drop-shields = Бросить щиты
sengoku-do-rear = В заднем ряду
sengoku-do-joins = Вступит в бой, если клетку атакуют
sengoku-about-shields = Щиты прикрывают фронт от стрел и пехоты (§U10).
sengoku-about-hidden = Противник не увидит отряд, пока тот не начнёт действовать или его не заметят (§U12).
sengoku-about-gallop = После галопа отряд проходит тест на строй (§M5).
sengoku-about-through = При проходе сквозь своих оба отряда теряют строй (§M4).
sengoku-about-swap = Обмен стоит два приказа, и оба отряда теряют строй (§M4).
sengoku-about-wade = Переход вброд ломает строй и утомляет (§G8).
sengoku-about-burn = В сожжённую деревню уже никто не войдёт (§G4).
sengoku-about-break-through = Победив, отряд проскачет ещё одну клетку (§M7).
sengoku-about-massed = Массированный обстрел тратит боеприпасы и утомляет стрелков (§H2).
sengoku-about-engage = Отряд атакует первого противника, который окажется на пути (§O6).
sengoku-about-rest = Отряд снимет усталость, но застигнутый врасплох бьётся хуже (§T5).
sengoku-about-close-up = У отряда нет флангов и тыла, но он не может ни идти, ни атаковать (§U11).
sengoku-about-dismount = Спешенный отряд считается пехотой (§M6).
sengoku-about-join = Совместная атака стоит по приказу на отряд и играется на одну позицию позже (§O5).
sengoku-about-march = На весь марш хватит одного приказа (§O4).

## Choosing an attack

sengoku-approaches = Как именно
sengoku-too-far = За этот ход не успеть
sengoku-no-way = Этому отряду туда не добраться за оставшиеся ходы.
sengoku-back = Назад к отряду
sengoku-confirm-attack = Атаковать
sengoku-confirm-join = Атаковать вместе
sengoku-confirm-shoot = Стрелять
sengoku-confirm-massed = Стрелять
sengoku-confirm-march = Маршем
sengoku-confirm-move = Идти
sengoku-arc-front = в лоб
sengoku-arc-envelop = с охватом
sengoku-arc-flank = во фланг
sengoku-arc-rear = в тыл
sengoku-way-attack = атака
sengoku-way-join = вместе
sengoku-way-shoot = обстрел
sengoku-way-massed = массированный
sengoku-way-march = марш
sengoku-way-move = в этот ход
sengoku-from = с { $cell }
sengoku-galloping = галопом
sengoku-passing = сквозь своих
sengoku-win = Победа
sengoku-rout = Разгром
sengoku-shot-first = Сначала отряд попадёт под обстрел { $units }; в шансах это не учтено (§H1).
sengoku-shot-losses = Потери { $unit }: в среднем { $mean }
sengoku-modifiers = Из чего складываются шансы
sengoku-if-it-stays = Шансы точны, если противник останется как есть. Но приказы есть и у него.
sengoku-attacker = { $unit } атакует
sengoku-defender = { $unit } обороняется
sengoku-loses = Потери ≈ { $mean }
sengoku-advantages = Преимущества
sengoku-hindrances = Помехи
sengoku-deals = Урон: { $dice }{ $keep ->
        [best] , лучший
        [worst] , худший
       *[all] {""}
    }
sengoku-result = К результату боя
sengoku-efficiency = Эффективность
sengoku-shot-modifiers = К урону

## Command

sengoku-command = Командный бросок
sengoku-command-about = От броска зависит число приказов на этот ход. Противник его не видит (§C1).
sengoku-with-orders = Отправить приказы вместе с броском
sengoku-with-orders-about = Выберите сложность и отдайте приказы. Бросок будет сделан, когда вы их отправите (§C10).
sengoku-roll-first = Всё же сначала бросить
sengoku-dispatch-difficulty = { $who }: сложность
sengoku-dispatch-low = Низкая
sengoku-dispatch-high = Высокая
sengoku-dispatch-adviser = Советник { $who } бросает
sengoku-dispatch-never = Никогда
sengoku-dispatch-failure = При провале
sengoku-dispatch-always = Всегда
sengoku-low = Низкая сложность
sengoku-high = Высокая сложность
sengoku-orders = { $orders } { $orders ->
        [one] приказ
        [few] приказа
       *[other] приказов
    }
sengoku-needs = 2д6{ $bonus }, нужно\xA0{ $target }
sengoku-mean = В среднем { $mean }
sengoku-rolled = { $who }: { $total } против { $target },
sengoku-passed = успех
sengoku-failed = неудача
sengoku-order-sum = { $orders } { $orders ->
        [one] приказ
        [few] приказа
       *[other] приказов
    } на этот ход
sengoku-consult = Спросить советника
sengoku-consult-about = В зачёт идёт лучший бросок. Цена совета в этих числах уже учтена (§C2).

## The stack

sengoku-stack = Приказы
sengoku-to-mend = Что исправить
sengoku-queue-unread = Нужно уточнить
sengoku-queue-roll = Бросок: делается сразу и насовсем. За совет платят приказами (§C2)
sengoku-queue-compound = Начатые марши идут первыми (§O4)
sengoku-queue-ranked = Приказы тратятся сверху вниз, так что главное ставьте первым (§C10)
sengoku-cut = Если будет { sengoku-orders } ({ $chance }), список оборвётся здесь
sengoku-cut-made = На остальное приказов не хватило
sengoku-queue-near = Ближние: в командном радиусе (§C4)
sengoku-queue-far = Дальние: после всех ближних (§O1)
sengoku-queue-free = Не тратят приказов
sengoku-sooner = Раньше: { $order }
sengoku-later = Позже: { $order }
sengoku-remove = Убрать: { $order }

## Characters and instructions

sengoku-characters = Персонажи
sengoku-characters-start = В отряде персонаж поднимает боевой дух и дисциплину (§C8). Полководец отдаёт больше приказов из ставки (§C5).
sengoku-characters-about = Переход персонажа не стоит приказа и происходит в конце хода (§C6).
sengoku-post = Где будет { $name }
sengoku-post-hq = в ставке
sengoku-post-unit = в отряде
sengoku-post-reserve = в резерве
sengoku-post-lost = вне битвы
sengoku-post-unknown = неизвестно где
sengoku-role-commander = полководец
sengoku-role-deputy = заместитель
sengoku-role-adviser = советник
sengoku-role-standard-bearer = знаменосец
sengoku-war = Военное искусство
sengoku-calm = Спокойствие
sengoku-passion = Страсть
sengoku-management = Управление
sengoku-charisma = Харизма
sengoku-instructions = Инструкции
sengoku-all-instructions = Постоянные инструкции
sengoku-whole-army = Всё войско
sengoku-instructed = { $habit }: { $allowed ->
        [true] да
       *[false] нет
    }
sengoku-instructions-about = Что можно делать без приказа. Инструкции ничего не стоят и действуют до отмены (§I6).
sengoku-habit-flank-attack = Атаковать открытый фланг
sengoku-habit-shooting = Стрелять в конце хода
sengoku-habit-front-attack = Атаковать в лоб
sengoku-habit-turning = Разворачиваться к противнику
sengoku-habit-defensive-fire = Вести оборонительный обстрел
sengoku-leave-usual = Как обычно{ $otherwise ->
        [true] : да
        [false] : нет
       *[null] {""}
    }
sengoku-leave-yes = Можно
sengoku-leave-no = Нельзя
sengoku-target = Главная цель
sengoku-quarry-usual = как обычно
sengoku-quarry-cavalry = конница
sengoku-quarry-infantry = пехота
sengoku-quarry-shooters = стрелки
sengoku-quarry-spears = копейщики
sengoku-quarry-smallest = самый малый отряд
sengoku-quarry-largest = самый крупный отряд

## Giving up

sengoku-give-up = Сдаться…
sengoku-give-up-title = Признать поражение?
sengoku-concede-about = Битва сразу закончится победой противника (§F6).
sengoku-concede-consent = В кампании противник должен принять вашу сдачу (§F6).
sengoku-concede = Сдаться
sengoku-offer = Предложить сдачу
sengoku-retreat-about = Для общего отступления согласие не нужно, но отряды рядом с противником понесут потери.
sengoku-retreat = Общее отступление
sengoku-fight-on = Сражаться дальше
sengoku-conceding = Вы предложили сдачу. Если противник её не примет, ход продолжится.
sengoku-enemy-concedes = Противник хочет сдаться.
sengoku-accept = Принять сдачу

## What to do next

sengoku-next-deploy = Выберите отряд или ставку, чтобы переставить, или нажмите «Готово».
sengoku-next-home = Выберите подсвеченную клетку или перетащите отряд. С другим отрядом он поменяется местами.
sengoku-next-hq = Выберите подсвеченную клетку для ставки. Там может стоять и отряд.
sengoku-next-roll = Выберите сложность командного броска.
sengoku-next-unit = Выберите на карте свой отряд.
sengoku-next-cell = Выберите клетку или противника. К дальней клетке отряд пойдёт маршем.
sengoku-next-cell-last = Выберите подсвеченную клетку или противника. Это последний ход.
sengoku-next-entry = Выберите подсвеченную клетку, чтобы вывести отряд из резерва.
sengoku-next-confirm = Приказа не будет, пока вы его не подтвердите.
sengoku-next-another = Выберите другой отряд или { $sandbox ->
        [true] опробуйте
       *[false] отправьте
    } приказы.
sengoku-next-unpaid = Приказы кончились. Чтобы дать приказ этому отряду, отмените другой.
sengoku-next-send = { $sandbox ->
        [true] Опробуйте их.
       *[false] Отправьте их и смотрите, как пройдёт ход.
    }
sengoku-next-spent = Приказы кончились. { sengoku-next-send }
sengoku-next-all-ordered = Приказы есть у всех отрядов. { sengoku-next-send }
sengoku-next-sealed = Отправлено. Пока противник думает, решение можно изменить.

## The teaching battle

sengoku-hints-off = Скрыть подсказки
sengoku-hints-on = Показать подсказки
sengoku-hint-deploy = Переставьте отряды или сразу нажмите «Готово». Цель — к концу битвы занять цветную зону противника.
sengoku-hint-spears = Копейщики держат линию. В строю они остановят конницу, но только с фронта (§U7).
sengoku-hint-bows = Лучники бьют через своих и по тем, кто атакует соседей. Держите их сразу за копейщиками (§H1).
sengoku-hint-horse = Коннице место на крыле: оттуда проще зайти во фланг.
sengoku-hint-roll = Каждый ход начинается с броска на приказы. Низкая сложность надёжнее, высокая — риск ради большего.
sengoku-hint-roll-again = Если приказ нужен лишь немногим отрядам, берите низкую сложность.
sengoku-hint-choose = Выберите на карте свой отряд. Стороны отдают приказы втайне, а потом они играются вместе.
sengoku-hint-reach = Число в клетке — цена пути туда. Остриё фишки — её фронт.
sengoku-hint-gallop = До клеток со знаком » можно доскакать галопом. Атака с разгона сильнее, но не против копий в строю (§U8).
sengoku-hint-facing = Приказ записан. Держите остриё к врагу: удар во фланг куда опаснее. Теперь выберите другой отряд.
sengoku-hint-target = Противник рядом. Выберите его, чтобы увидеть шансы: без подтверждения приказа не будет.
sengoku-hint-melee = Сравните варианты. Фланг или второй атакующий значат больше, чем выучка.
sengoku-hint-shot = Стрелы убивают немногих, зато могут сломать строй перед вашей атакой (§H6).
sengoku-hint-join = Чтобы поднять шансы, выберите { $helper }, затем того же противника и нажмите «Атаковать вместе».
sengoku-hint-together = Оба отряда ударят разом. Нажмите «Атаковать вместе» или выберите ниже отдельную атаку.
sengoku-hint-lead = Ведущий отряд обменивается потерями и занимает клетку. Остальные усиливают его результат (§L8).
sengoku-hint-enemy = У вражеского отряда тайна только приказ. Ищите утомлённых, потерявших строй и стоящих боком.
sengoku-hint-zone = В конце битвы отряд в зоне противника приносит столько очков, сколько указано на линии (§F3).
sengoku-hint-stack = Ваш первый приказ играется вместе с первым приказом противника, и так далее. Срочные ставьте выше (§O2).
sengoku-hint-idle = Отряд без приказа всё равно стреляет, разворачивается к врагу и бьёт в открытый фланг (§I1).
sengoku-hint-fatigue = Бои, галоп и подъёмы утомляют, а у более свежего отряда преимущество (§T1).
sengoku-hint-last = Последний ход: важно лишь, где отряды встанут к его концу. Входите в зону противника и выбивайте его из своей.

## Buying an army

sengoku-budget = Бюджет
sengoku-levy-hint = Наберите войско. Противник набирает своё одновременно с вами, втайне.
sengoku-levy-waiting = Игроки набирают войска.
sengoku-levy-offer = фигурок { $figures }, { $about }
sengoku-levy-price = Цена { $price }
sengoku-levy-spent = { $spent } из { $budget }
sengoku-levy-shields = На щиты из бюджета уходит { $price }.
sengoku-levy-balanced = Взять всего понемногу
sengoku-levy-send = Готово
`},el,cn],il={words:{en:rl.map(({en:e})=>e).join(`
`),ru:rl.map(({ru:e})=>e).join(`
`)},Planner:e=>e.board.choosing?v(ue,{...e}):v(ts,{...e}),Player:function(e){return e.scenes.frames.length>1?v(tl,{...e}):v(j,{board:v(c,{svg:e.picture}),children:e.lead})},calculators:ln};export{il as default};
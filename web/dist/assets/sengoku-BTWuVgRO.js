import{n as e,r as t,t as n}from"./kit-D0I8adJR.js";import{n as r,t as i}from"./odds-BE9zw-xS.js";import{a,c as o,i as s,l as c,n as l,o as u,r as d,s as f,t as p,u as m}from"./ground-LF8jVA5H.js";import{$ as h,At as g,B as _,Ct as v,E as y,Et as b,F as x,G as S,I as C,L as w,M as T,O as E,Ot as D,P as O,T as k,Tt as A,V as j,W as M,Z as N,_t as ee,bt as P,j as F,kt as I,mt as te,o as ne,vt as L,w as R,z}from"./index-BJU1xpS7.js";var re={war:4,calm:2,passion:2},ie=[`war`,`calm`,`passion`],ae=[`low`,`high`],oe=[`figures`,`fatigue`,`skill`,`equipment`,`morale`,`discipline`],se=99;function B({menu:e,types:t=e.types,side:n,value:r,onChange:i}){let[a=``,...o]=r.split(`,`),s=e.types.find(e=>e.id===a),c=({name:e,looks:t})=>N(g,{children:[N(`svg`,{viewBox:`-40 -30 80 60`,"aria-hidden":`true`,dangerouslySetInnerHTML:{__html:t[n]??``}}),e]}),l=t.map(e=>({value:e.id,label:c(e)}));return N(`div`,{class:`stack tight sengoku-unit-picker`,children:[N(R,{label:L(`sengoku-calc-type`),value:a,options:l,onChange:i}),s&&N(ce,{menu:e,type:s,written:o,onChange:i})]})}function ce(e){let{menu:t,type:n,written:r,onChange:i}=e,a={...n,fatigue:0,formed:`yes`,shields:`no`},o=new Map(r.map(e=>e.split(`=`,2))),s=(e,t)=>{t===a[e]?o.delete(e):o.set(e,String(t)),i([n.id,...[...o].map(e=>e.join(`=`))].join(`,`))},c=e=>Number(o.get(e)??a[e])||0,l=e=>(o.get(e)??a[e])===`yes`,u=e=>N(y,{label:L(`sengoku-calc-${e}`),min:+(e===`figures`),max:e===`figures`?t.most_figures:e===`fatigue`?se:t.most_value,value:c(e),onChange:t=>s(e,t)},e),[d,f]=[oe.slice(0,2),oe.slice(2)];return N(g,{children:[N(`div`,{class:`sengoku-steppers`,children:[d.map(u),[`formed`,`shields`].map(e=>N(E,{label:L(`sengoku-calc-${e}`),value:l(e),onChange:t=>s(e,t?`yes`:`no`)},e))]}),N(`details`,{children:[N(`summary`,{children:L(`sengoku-calc-values`,Object.fromEntries(f.map(e=>[e,c(e)])))}),N(`div`,{class:`sengoku-steppers`,children:f.map(u)})]})]})}var le={attacker:`heavy-cavalry`,defender:`ashigaru-spears`,supports:[],arc:`front`,gallop:!1,terrain:`open`,across:``},ue=[`front`,`envelop`,`flank`,`rear`];function de({title:e,side:t}){return N(_,{title:e,children:[N(c,{title:L(`sengoku-calc-advantages`),sum:t.advantages}),N(c,{title:L(`sengoku-calc-hindrances`),sum:t.hindrances,against:!0}),N(c,{title:L(`sengoku-calc-blow`,{lead:Math.max(0,t.lead)}),lead:t.dice,sum:t.blow}),N(c,{title:L(`sengoku-calc-standing`),lead:t.standing.total,sum:t.standing}),N(o,{losses:t.losses})]})}var et={shooter:`samurai-bows`,target:`ashigaru-spears`,distance:1,massed:!1,defensive:!1,from_hill:!1,terrain:`open`,weather:`clear`},tt=[`massed`,`defensive`,`from_hill`],nt={en:`sengoku-calculator-melee = The odds of a melee
sengoku-calculator-melee-about = Who wins, who breaks and what it costs, exactly. Defensive shots and the retreat are left out.
sengoku-calculator-shot = The odds of a shot
sengoku-calculator-shot-about = How many figures a shot into the target's front takes.
sengoku-calculator-command = The odds of a command roll
sengoku-calculator-command-about = How many orders a commander in the HQ gets at low and at high difficulty.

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
sengoku-calculator-command = Шансы командного броска
sengoku-calculator-command-about = Сколько приказов получит полководец в ставке на низкой и на высокой сложности.

## A unit

sengoku-calc-type = Род войск
sengoku-calc-figures = Фигурки
sengoku-calc-fatigue = Утомление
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
`},rt=[{id:`melee`,Component:function(){let[e,t]=h(le),i=e.supports.map(String),a=n(`sengoku`,`melee`,{...e,supports:i}),[{value:o,problems:s},c]=[m(),a.value];return o?N(`div`,{class:`stack sengoku-calculator`,children:[N(f,{answer:a,children:c&&N(u,{label:L(`sengoku-calc-wins`),odds:c.wins,note:L(`sengoku-calc-exactly`,{exact:c.wins.fraction})})}),N(`div`,{class:`grid`,children:[N(_,{title:L(`sengoku-calc-attacker`),children:N(B,{menu:o,side:0,value:e.attacker,onChange:e=>t({attacker:e})})}),N(_,{title:L(`sengoku-calc-defender`),children:N(B,{menu:o,side:1,value:e.defender,onChange:e=>t({defender:e})})}),N(_,{title:L(`sengoku-calc-attack`),children:[N(R,{label:L(`sengoku-calc-arc`),value:e.arc,options:ue.map(e=>({value:e,label:L(`sengoku-calc-arc-${e}`)})),onChange:e=>t({arc:e})}),N(E,{label:L(`sengoku-calc-gallop`),value:e.gallop,onChange:e=>t({gallop:e})}),N(R,{label:L(`sengoku-calc-defender-ground`),value:e.terrain,options:o.terrains,onChange:e=>t({terrain:e})}),N(R,{label:L(`sengoku-calc-across`),value:e.across,options:[{value:``,label:L(`sengoku-calc-across-nothing`)},...o.obstacles],onChange:e=>t({across:e})}),N(z,{icon:`plus`,disabled:i.length>=o.most_supports,onClick:()=>t({supports:[...i,e.attacker]}),children:L(`sengoku-calc-support-add`)})]}),i.map((e,n)=>N(_,{title:L(`sengoku-calc-support`,{number:n+1}),children:[N(B,{menu:o,side:0,value:e,onChange:e=>t({supports:i.with(n,e)})}),N(z,{icon:`close`,onClick:()=>t({supports:i.toSpliced(n,1)}),children:L(`sengoku-calc-support-remove`)})]},n))]}),c?.notes.map(e=>N(`p`,{class:`faint`,children:N(T,{text:`${e}.`})},e)),c&&N(`div`,{class:`grid`,children:[N(de,{title:L(`sengoku-calc-attacker-odds`),side:c.attacker}),N(de,{title:L(`sengoku-calc-defender-odds`),side:c.defender}),N(_,{title:L(`sengoku-calc-endings`),children:N(`div`,{class:`stack tight sengoku-endings`,children:c.endings.map(({label:e,odds:t,won:n})=>N(r,{label:e,odds:t,tone:n?`good`:`bad`},e))})})]})]}):N(F,{problems:s})}},{id:`shot`,Component:function(){let[e,t]=h(et),r=n(`sengoku`,`shot`,e),[{value:i,problems:a},s]=[m(),r.value];if(!i)return N(F,{problems:a});let l=i.types.filter(({shoots:e})=>e);return N(`div`,{class:`stack sengoku-calculator`,children:[N(f,{answer:r,children:s&&N(u,{label:L(`sengoku-calc-hits`),odds:s.hits,note:L(`sengoku-calc-mean`,{mean:s.losses.mean})})}),N(`div`,{class:`grid`,children:[N(_,{title:L(`sengoku-calc-shooter`),children:N(B,{menu:i,types:l,side:0,value:e.shooter,onChange:e=>t({shooter:e})})}),N(_,{title:L(`sengoku-calc-target`),children:N(B,{menu:i,side:1,value:e.target,onChange:e=>t({target:e})})}),N(_,{title:L(`sengoku-calc-shot`),children:[N(R,{label:L(`sengoku-calc-distance`),value:e.distance,options:[1,2].map(e=>({value:e,label:L(`sengoku-calc-cells`,{cells:e})})),onChange:e=>t({distance:e})}),N(`div`,{children:tt.map(n=>N(E,{label:L(`sengoku-calc-${n}`),value:e[n],onChange:e=>t({[n]:e})},n))}),N(R,{label:L(`sengoku-calc-target-ground`),value:e.terrain,options:i.terrains,onChange:e=>t({terrain:e})}),N(k,{label:L(`sengoku-calc-weather`),value:e.weather,options:i.weathers,onChange:e=>t({weather:e})})]})]}),s&&N(`div`,{class:`grid`,children:[N(_,{title:L(`sengoku-calc-modifiers`),children:[N(c,{title:L(`sengoku-calc-efficiency`),lead:s.efficiency.total,sum:s.efficiency}),N(c,{title:L(`sengoku-calc-blow`,{lead:0}),lead:s.dice,sum:s.blow})]}),N(_,{title:L(`sengoku-calc-target-odds`),children:N(o,{losses:s.losses})})]})]})}},{id:`command`,Component:function(){let[e,t]=h(re),r=n(`sengoku`,`command`,e),[{value:a,problems:o},s]=[m(),r.value];if(!a)return N(F,{problems:o});let l=ae.find(e=>s?.[e].better)??`neither`;return N(`div`,{class:`stack sengoku-calculator`,children:[N(f,{answer:r,children:s&&N(`p`,{children:[N(`b`,{children:L(`sengoku-calc-better`,{better:l})}),` `,L(`sengoku-calc-means`,{low:s.low.mean,high:s.high.mean})]})}),N(`div`,{class:`grid`,children:[N(_,{title:L(`sengoku-calc-commander`),children:N(`div`,{class:`sengoku-steppers`,children:ie.map(n=>N(y,{label:L(`sengoku-calc-${n}`),min:0,max:a.most_value,value:e[n],onChange:e=>t({[n]:e})},n))})}),s&&ae.map(e=>{let{dice:t,target:n,bonus:r,extra:a,orders:o,mean:l}=s[e];return N(_,{title:L(`sengoku-calc-${e}`),children:[N(c,{title:L(`sengoku-calc-roll`),lead:L(`sengoku-calc-need`,{dice:t,target:n}),sum:r}),N(c,{title:L(`sengoku-calc-extra`),sum:a}),N(i,{title:L(`sengoku-calc-orders`,{mean:l}),bars:o})]},e)})]})]})}}],V=33;function it({unit:e}){return N(`g`,{dangerouslySetInnerHTML:{__html:e.counter}})}function at({unit:e}){return N(`svg`,{class:`sengoku-token`,viewBox:`-40 -40 80 80`,"aria-hidden":`true`,children:N(it,{unit:e})})}function ot({unit:e,point:t,look:n=``}){return N(`g`,{class:`sengoku-counter ${n}`,style:{transform:`translate(${t.x}px, ${t.y}px)`},children:N(it,{unit:e})})}function H({terrain:e,cell:t,look:n}){let[{x:r,y:i},a]=[s(e,t),e.cell-6];return N(`rect`,{class:`sengoku-tile ${n}`,x:r-a/2,y:i-a/2,width:a,height:a,rx:9})}function st({terrain:e,to:{cell:t,cost:n,gallop:r,through:i}}){let a=i?`through`:r?`gallop`:`walk`;return N(g,{children:[N(H,{terrain:e,cell:t,look:a}),N(`text`,{class:`sengoku-cost ${a}`,transform:d(s(e,t)),y:9,children:[r&&`»`,n]})]})}function U({points:e,look:t,ends:n=[V,V]}){let[r,i,o,s]=[e[0],e[1],e.at(-2),e.at(-1)];if(!r||!i||!o||!s)return null;let c=a(s,o,n[1]??0),l=`M${[a(r,i,n[0]??0),...e.slice(1,-1),a(c,o,12)].map(({x:e,y:t})=>`${e} ${t}`).join(`L`)}`,u=Math.atan2(s.y-o.y,s.x-o.x)*180/Math.PI;return N(`g`,{class:`sengoku-arrow ${t}`,children:[N(`path`,{class:`halo`,d:l}),N(`path`,{class:`line`,d:l}),N(`path`,{class:`head`,d:`M0 0L-21-13-16 0-21 13Z`,transform:`${d(c)} rotate(${u})`})]})}function ct({terrain:e,course:t,look:n=``}){let r=t=>t.map(t=>s(e,t));return N(g,{children:[N(U,{points:r(t.now),look:n,ends:[0,27]}),N(U,{points:r([...t.now.slice(-1),...t.later]),look:`later ${n}`,ends:[V,0]})]})}function lt({terrain:e,course:t}){let n=t.later.at(-1)??t.now.at(-1);if(!n||!t.strikes)return null;let r=[s(e,n),s(e,t.strikes)];return N(U,{points:r,look:t.shoots?`shot`:`attack`,ends:[30,17]})}function W(e){if(e.kind===`shot`)return`−${e.mean}`;let{share:t,percent:n}=e.win;return t<.01||t>.99?n:`${Math.round(t*100)}%`}function G(e){return e?.kind===`melee`?e.win.share>=.6?`good`:e.win.share<.4?`bad`:`plain`:`plain`}function ut({point:e,text:t,look:n}){let r=16+14*t.length;return N(`g`,{class:`sengoku-tag ${n}`,transform:d(e),children:[N(`rect`,{x:-r/2,y:-15,width:r,height:30,rx:15}),N(`text`,{y:7.5,children:t})]})}function K(e){return L(`sengoku-label`,{id:e})}function q(e){return`${K(e.id)} ${e.name}`}function dt({board:e,unit:t,onClose:n}){let r=e.squares.find(({name:e})=>e===t.cell)?.ground,i=t.cell?`${t.cell}, ${r}`:L(`sengoku-place-${e.turn?t.place:`off`}`);return N(`div`,{class:`sengoku-head`,children:[N(at,{unit:t}),N(`div`,{children:[N(`h2`,{children:q(t)}),N(`p`,{class:`faint`,children:[t.kind,i].filter(Boolean).join(` · `)})]}),N(z,{kind:`quiet`,icon:`close`,label:L(`sengoku-done`),onClick:n})]})}function en({board:e,planning:t,unit:n}){let r=((n.side===e.side?t.outline?.officers.map(({person:e})=>e):void 0)??e.camps[n.side]?.characters??[]).filter(e=>e.unit===n.id),i={figures:n.figures,skill:n.skill,equipment:n.equipment,morale:n.morale,discipline:n.discipline,move:n.gallop?`${n.walk} » ${n.gallop}`:n.walk,fatigue:n.fatigue,ammunition:n.ammunition,stragglers:n.stragglers||null};return N(`div`,{class:`stack tight`,children:[N(`dl`,{class:`sengoku-values`,children:Object.entries(i).map(([e,t])=>t!==null&&N(`div`,{children:[N(`dt`,{children:L(`sengoku-${e}`)}),N(`dd`,{children:t})]},e))}),N(`div`,{class:`row sengoku-traits`,children:[N(j,{children:n.vigour}),n.states.map(e=>N(j,{tone:e===`unformed`||e===`broken`?`bad`:`plain`,children:L(`sengoku-state-${e}`)},e)),r.map(({name:e,rear:t})=>N(j,{children:[`★ `,t?L(`sengoku-in-rear`,{name:e}):e]},e)),n.specials.map(({label:e,rule:t})=>N(`span`,{class:`sengoku-special`,children:N(T,{text:`${e} §${t}`})},e))]})]})}function tn({forecast:e,unfolded:t}){return N(`div`,{class:`stack tight sengoku-forecast`,children:[e.kind===`melee`?N(g,{children:[N(r,{label:L(`sengoku-win`),odds:e.win,tone:G(e)}),N(r,{label:L(`sengoku-rout`),odds:e.rout}),e.shooters.length>0&&N(`p`,{class:`sengoku-bad`,children:N(T,{text:L(`sengoku-shot-first`,{units:te(e.shooters.map(K))})})})]}):N(i,{title:L(`sengoku-shot-losses`,{unit:K(e.target),mean:e.mean}),bars:e.losses}),N(`details`,{open:t,children:[N(`summary`,{children:L(`sengoku-modifiers`)}),N(`div`,{class:`sengoku-sides`,children:e.kind===`melee`?e.fighters.map((e,t)=>N(nn,{fighter:e,attacks:t===0},t)):N(g,{children:[N(J,{name:`efficiency`,terms:e.efficiency}),N(J,{name:`shot-modifiers`,terms:e.modifiers})]})}),N(`p`,{class:`faint`,children:L(`sengoku-if-it-stays`)})]})]})}function nn({fighter:e,attacks:t}){let{unit:n,advantages:r,hindrances:i,dice:a,keep:o,blow:s,result:c,loses:l}=e;return N(`div`,{class:`stack tight`,children:[N(`h3`,{children:L(t?`sengoku-attacker`:`sengoku-defender`,{unit:K(n)})}),N(`p`,{children:L(`sengoku-loses`,{mean:l})}),N(J,{name:`advantages`,terms:r}),N(J,{name:`hindrances`,terms:i}),N(`div`,{children:[N(`p`,{class:`faint`,children:L(`sengoku-deals`,{dice:a,keep:o??`all`})}),N(J,{terms:s})]}),N(J,{name:`result`,terms:c})]})}function J({name:e,terms:t}){return t.length===0?null:N(`div`,{children:[e&&N(`p`,{class:`faint`,children:L(`sengoku-${e}`)}),N(`ul`,{class:`sengoku-terms`,children:t.map(({label:e,value:t,rule:n})=>N(`li`,{children:[N(`b`,{children:t}),N(`span`,{children:N(T,{text:`${e} §${n}`})})]},e))})]})}function rn({board:e,planning:t,unit:n,cell:r}){let{approaches:i,approach:a,chosen:o,choose:s,confirm:c}=t,l=t.units.find(e=>e.cell===r),u=a?.prospect.forecast;return N(`section`,{class:`card stack sengoku-unit`,"aria-label":L(`sengoku-approaches`),children:[N(`div`,{class:`sengoku-head`,children:[N(`h2`,{children:[K(n.id),` → `,l?q(l):r]}),a&&N(z,{kind:`primary`,onClick:c,children:L(`sengoku-confirm-${a.kind}`)}),N(z,{kind:`quiet`,icon:`close`,label:L(`sengoku-back`),onClick:()=>s({...o,cell:void 0})})]}),i?.length===0&&N(`p`,{role:`status`,children:L(`sengoku-no-way`)}),i&&a&&N(`div`,{class:`sengoku-approaches`,children:N(R,{label:L(a.turns?`sengoku-too-far`:`sengoku-approaches`),value:i.indexOf(a),options:i.map((e,t)=>({value:t,label:N(an,{approach:e})})),onChange:e=>s({...o,approach:e})})}),u&&N(tn,{forecast:u,unfolded:!0}),a?.kind===`join`&&N(Y,{name:`join`}),a?.kind===`massed`&&N(Y,{name:`massed`}),a?.through&&N(Y,{name:`through`}),a?.turns&&N(Y,{name:`march`}),l&&N(`details`,{open:!u,children:[N(`summary`,{children:q(l)}),N(en,{board:e,planning:t,unit:l})]})]})}function Y({name:e}){return N(`p`,{class:`faint`,children:N(T,{text:L(`sengoku-about-${e}`)})})}function an({approach:{kind:e,from:t,gallop:n,through:r,turns:i,prospect:a}}){let{forecast:o}=a,s=e===`attack`&&o?.kind===`melee`?`arc-${o.arc}`:`way-${e}`,c=[t&&e!==`move`&&e!==`march`&&L(`sengoku-from`,{cell:t}),n&&L(`sengoku-galloping`),r&&L(`sengoku-passing`),i&&L(`sengoku-turns`,{turns:i})];return N(g,{children:[N(`span`,{class:`unbroken`,children:[o&&N(`b`,{class:`sengoku-${G(o)}`,children:W(o)}),` `,L(`sengoku-${s}`)]}),N(`small`,{children:c.filter(Boolean).join(`, `)})]})}var on=12;function sn(e){return N(_,{title:L(`sengoku-command`),children:[N(ln,{...e}),N(`p`,{class:`faint`,children:N(T,{text:L(`sengoku-command-about`)})})]})}function cn(e){let{rolls:t,gambles:n,sum:r,orders:i}=e.command;return N(`section`,{class:`card stack tight sengoku-rolls`,"aria-label":L(`sengoku-command`),children:[t.map(({who:e,faces:t,total:n,target:r,passed:i})=>N(`p`,{class:`sengoku-rolled`,children:[t.map((e,t)=>N(`b`,{class:`sengoku-die`,children:e},t)),N(`span`,{children:[L(`sengoku-rolled`,{who:e,total:n,target:r}),` `,N(`b`,{class:i?`sengoku-good`:`sengoku-bad`,children:L(i?`sengoku-passed`:`sengoku-failed`)})]})]},e)),N(`details`,{children:[N(`summary`,{children:L(`sengoku-order-sum`,{orders:i})}),N(J,{terms:r})]}),n.length>0&&N(`details`,{open:t.every(({passed:e})=>!e),children:[N(`summary`,{children:L(`sengoku-consult`)}),N(`div`,{class:`stack tight`,children:[N(`p`,{class:`faint`,children:N(T,{text:L(`sengoku-consult-about`)})}),N(ln,{...e})]})]})]})}function ln({command:{gambles:e,must_roll:t},submit:n,busy:r}){let i=!t||e.some(({who:t})=>t!==e[0]?.who);return N(`div`,{class:`sengoku-gambles`,children:e.map(({who:e,difficulty:t,text:a,target:o,bonus:s,orders:c,mean:l})=>N(`button`,{type:`button`,class:`sengoku-gamble`,"aria-disabled":r,onClick:()=>r||n(a),children:[N(`b`,{children:[N(S,{name:`die`}),` `,L(`sengoku-${t}`)]}),i&&N(`span`,{children:e}),c.toReversed().map(({label:e,odds:t})=>N(`span`,{class:`sengoku-outcome`,style:{"--share":`${t.share*100}%`},title:t.fraction,children:[N(`span`,{children:L(`sengoku-orders`,{orders:Number(e)})}),` `,N(`b`,{children:t.percent})]},e)),N(`small`,{children:L(`sengoku-mean`,{mean:l})}),N(`small`,{children:L(`sengoku-needs`,{target:o,bonus:s.map(({value:e,label:t})=>` ${e} (${t})`).join(``)})})]},a))})}function un({spent:e,orders:t}){return N(g,{children:[N(`span`,{children:L(`sengoku-left`,{left:Math.max(t-e,0)})}),N(`span`,{class:`sengoku-pips`,"aria-hidden":`true`,children:t<=on&&Array.from({length:t},(n,r)=>N(`i`,{class:r<t-e?``:`spent`},r))})]})}function dn({board:e,deciding:t,setDraft:n,submit:r,onClose:i}){let{concede:a,needs_consent:o,retreat:s}=e.declarations,c=e=>{i(),r(e)};return N(w,{title:L(`sengoku-give-up-title`),onClose:i,children:[N(`p`,{children:N(T,{text:L(o?`sengoku-concede-consent`:`sengoku-concede-about`)})}),N(z,{onClick:()=>c(a),children:L(o?`sengoku-offer`:`sengoku-concede`)}),s&&t&&N(g,{children:[N(`p`,{children:L(`sengoku-retreat-about`)}),N(z,{onClick:()=>{n(s),c(s)},children:L(`sengoku-retreat`)})]}),N(z,{kind:`primary`,onClick:i,children:L(`sengoku-fight-on`)})]})}var X=P(`sengoku-hints`,!0);function er({turn:e,turns:t,side:n,command:r},i,a){let{phase:o,unit:s,focus:c,approach:l,outline:u}=i;if(o===`watch`)return null;if(a)return`sealed`;if(s&&s.side!==n)return`enemy`;if(o===`deploy`)return s?s.gallop?`horse`:s.ammunition?`bows`:`spears`:`deploy`;if(o===`roll`)return e===1?`roll`:e===t?`last`:`roll-again`;if(l)return l.prospect.forecast?.kind??null;let d=u?.lines??[];if(s){let e=d.find(({units:e})=>e.includes(s.id));return e?.prospect.forecast?.kind===`melee`?e.units.length>1?`lead`:`join`:e?`facing`:c?.targets.length?`target`:s.gallop?`gallop`:`reach`}return d.length===0?e===1?`choose`:e===t?`last`:e===2?`idle`:`fatigue`:u&&u.spent>=(r?.orders??0)?`seal`:d.length>1?`stack`:`zone`}function tr({board:e,planning:t,sealed:n}){let r=e.teaching&&X.value&&er(e,t,n);return r?N(`div`,{class:`sengoku-hint`,children:[N(`p`,{role:`status`,children:N(T,{text:L(`sengoku-hint-${r}`)})}),N(z,{kind:`quiet`,icon:`close`,label:L(`sengoku-hints-off`),onClick:()=>X.set(!1)})]}):null}function nr({board:e}){return!e.teaching||e.side===null||X.value?null:N(z,{kind:`quiet`,onClick:()=>X.set(!0),children:L(`sengoku-hints-on`)})}var rr=9;function ir({terrain:e,squares:t,describe:n,grip:r,onTap:i,onGrab:a,onDrag:o,onDrop:s,onPoint:c,children:u}){let{columns:d,rows:f,cell:m,margin:h}=e,g=A(null),_=A(null),v=A(!1),[y,b]=D(0),x=n=>{let{x:r,y:i}=l(n,e),a=r>=0&&r<d&&i>=0?t[Math.floor(i)*d+Math.floor(r)]:void 0;return{point:{x:h+r*m,y:h+i*m},name:a?.name??null}},S=(e,t)=>{v.current=!1,r(t)!==`any`&&r(t)!==e.pointerType||e.button!==0||(_.current={cell:t,x:e.clientX,y:e.clientY,dragging:!1},e.currentTarget.setPointerCapture(e.pointerId))},C=e=>{let t=_.current;t&&!t.dragging&&Math.hypot(e.clientX-t.x,e.clientY-t.y)>rr&&(t.dragging=!0,a(t.cell)),t?.dragging&&o(x(e).point),(t?.dragging||e.pointerType===`mouse`)&&c(x(e).name)},w=e=>{let{name:t}=x(e);v.current=_.current?.dragging??!1,_.current=null,v.current&&(o(null),c(null),t&&e.type===`pointerup`&&s(t))};return N(p,{terrain:e,marks:u,ref:g,"aria-label":L(`sengoku-field`),onKeyDown:e=>{let[t,n]=[y%d,Math.floor(y/d)],r={ArrowLeft:y-Number(t>0),ArrowRight:y+Number(t<d-1),ArrowUp:y-d*Number(n>0),ArrowDown:y+d*Number(n<f-1),Home:y-t,End:y-t+d-1}[e.key];v.current=!1,r!==void 0&&(e.preventDefault(),g.current?.querySelectorAll(`button`)[r]?.focus())},onPointerMove:C,onPointerUp:w,onPointerCancel:w,onPointerLeave:()=>c(null),children:t.map((e,t)=>N(`button`,{type:`button`,"data-cell":e.name,"data-grip":r(e.name),tabIndex:t===y?0:-1,"aria-label":n(e),onPointerDown:t=>S(t,e.name),onClick:()=>v.current||i(e.name),onFocus:({currentTarget:n})=>{b(t),n.matches(`:focus-visible`)&&c(e.name)},onBlur:()=>c(null)},e.name))})}function ar({board:e,planning:t}){let{phase:n,outline:r,focus:i,units:a,chosen:o,approach:c,unit:l}=t,u=r?.terrain??e.terrain,[d,f]=D(null),[p,m]=D(null),h=(e,t=0,n=0)=>{let{x:r,y:i}=s(u,e);return{x:r+t,y:i+n}},g=t=>t?.side===e.side,_=e=>a.find(t=>t.cell===e),v=r?.hq??null,y=n===`deploy`&&(o.hq||g(l)),b=c?[]:i?.reach??[],x=c?[]:i?.targets??[],S=n===`orders`&&r?[...r.marches,...r.lines]:[],C=c?.prospect.courses??[],w=[...S.flatMap(e=>e.prospect.courses).filter(({unit:e})=>!C.some(t=>t.unit===e)),...C],T=b.find(({cell:e})=>e===d)?.path,E=e=>C.find(t=>t.unit===e.id)?.now.at(-1)??e.cell,O=e.units.filter(e=>a.some(t=>t.id===e.id&&E(t)!==e.cell)),{prospect:k}=S.find(e=>l&&e.units.includes(l.id))??{},A=x.map(({cell:e,forecast:t})=>({cell:e,forecast:k?.courses[0]?.strikes===e&&k.forecast||t}));return N(ir,{terrain:u,squares:e.squares,describe:({name:t,ground:n})=>{let[r,i]=[_(t),b.find(({cell:e})=>e===t)],a=x.find(({cell:e})=>e===t)?.forecast;return[t,n,(t===v||e.camps.some(e=>e.hq===t))&&L(`sengoku-hq`),r&&`${q(r)} (${e.camps[r.side]?.name})`,i&&L(`sengoku-say-${i.through?`through`:i.gallop?`gallop`:`walk`}`,{cost:i.cost}),a&&L(`sengoku-say-${a.kind}`,{odds:W(a)})].filter(Boolean).join(`, `)},grip:e=>n===`deploy`?g(_(e))||e===v?`any`:null:n!==`orders`||!g(_(e))?null:_(e)?.id===l?.id?`any`:`mouse`,onTap:e=>t.touch(e,`tap`),onGrab:e=>t.touch(e,`grab`),onDrop:e=>t.touch(e,`drop`),onDrag:m,onPoint:f,children:[y&&e.squares.map(({name:e,home:t})=>t&&N(H,{terrain:u,cell:e,look:`walk`},e)),O.map(e=>e.cell&&N(ot,{unit:e,point:h(e.cell),look:`ghost`},`was ${e.id}`)),b.map(e=>N(st,{terrain:u,to:e},e.cell)),x.map(({cell:e})=>N(H,{terrain:u,cell:e,look:`target`},e)),o.cell&&N(H,{terrain:u,cell:o.cell,look:`target`}),o.hq&&v&&N(H,{terrain:u,cell:v,look:`chosen`}),l&&E(l)&&N(H,{terrain:u,cell:E(l)??``,look:`chosen`}),w.map(e=>N(ct,{terrain:u,course:e,look:g(l)&&l?.id!==e.unit?`faint`:``},e.unit)),T&&N(U,{points:T.map(e=>h(e)),look:`trial`,ends:[30,20]}),N(`g`,{children:a.map(e=>{let[t,n]=[E(e),p&&e.id===l?.id],r=n?p:t&&h(t);return r&&N(ot,{unit:e,point:r,look:n?`lifted`:``},e.id)})}),w.map(e=>N(lt,{terrain:u,course:e},e.unit)),S.map(({text:e,units:t,queue:n,position:r,problems:i})=>a.map(a=>{let[o,s]=[t.includes(a.id)&&E(a),i.length>0],[c,l]=s?[`bad`,`!`]:[n??``,String(r??`»`)];return o&&N(ut,{point:h(o,26,-27),text:l,look:c},`${e} ${a.id}`)})),A.map(({cell:e,forecast:t})=>t&&N(ut,{point:h(e,0,-36),text:W(t),look:G(t)},e)),p&&o.hq&&N(ut,{point:p,text:L(`sengoku-hq`),look:`near`})]})}var or=[`anew`,`onward`,`later`],sr=[`1 / 2`,`1 / 3`,`2 / 3`,`3 / 3`,`3 / 2`,`3 / 1`,`2 / 1`,`1 / 1`];function cr({planning:e,unit:t}){let{phase:n,outline:r,focus:i,chosen:a,choose:o,edit:s}=e;if(!i||!r)return null;let c=r.lines.find(({units:e})=>e.includes(t.id)),l=r.marches.find(({units:e})=>e.includes(t.id)),u=c?.prospect.courses.find(e=>e.unit===t.id),d=n===`orders`,f=i.switches.flatMap(({id:e,on:t,edit:n,note:r})=>(t?ee(`sengoku-about-${e}`):!n&&r)||[]);return N(g,{children:[d&&c&&N(`div`,{class:`sengoku-order`,children:[N(`p`,{children:[N(`b`,{children:c.text}),u&&u.cost!==`0`&&N(`small`,{children:L(`sengoku-spends`,{cost:u.cost,budget:u.budget})})]}),N(z,{kind:`quiet`,onClick:()=>s({kind:`cancel`,unit:t.id}),children:L(`sengoku-cancel`)})]}),N(F,{problems:c?.problems??[]}),i.unpaid&&N(M,{children:L(`sengoku-unpaid`)}),l&&N(`p`,{children:L(`sengoku-marching`,{order:l.text})}),!i.unpaid&&!(d&&c)&&N(`p`,{class:`faint`,children:[L(d?t.cell?`sengoku-tap-cell`:`sengoku-tap-entry`:`sengoku-tap-home`),` `,d&&!r.near.includes(t.id)&&N(T,{text:L(`sengoku-is-far`)})]}),i.goes_on&&N(`div`,{class:`sengoku-sequel`,children:N(R,{label:L(`sengoku-sequel`),value:a.sequel??`anew`,options:or.map(e=>({value:e,label:L(`sengoku-sequel-${e}`)})),onChange:e=>o({...a,sequel:e})})}),N(`div`,{class:`sengoku-controls`,children:[i.facings.length>0&&N(lr,{facings:i.facings,edit:s}),N(ur,{switches:i.switches,edit:s})]}),f.map(e=>N(`p`,{class:`faint sengoku-note`,children:N(T,{text:e})},e)),c?.prospect.forecast&&N(tn,{forecast:c.prospect.forecast})]})}function lr({facings:e,edit:t}){return N(`fieldset`,{class:`sengoku-compass`,"aria-label":L(`sengoku-facing`),children:[N(`span`,{"aria-hidden":`true`,children:L(`sengoku-facing`)}),e.map((e,n)=>N(`button`,{type:`button`,style:{gridArea:sr[n],"--turn":`${n*45}deg`},"aria-label":L(`sengoku-face-${e.id}`),"aria-pressed":e.on,"aria-disabled":!e.on&&!e.edit,onClick:()=>!e.on&&e.edit&&t(e.edit),children:N(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:N(`path`,{d:`M12 21V4M6 10l6-6 6 6`})})},e.id))]})}function ur({switches:e,edit:t}){return N(`div`,{class:`row sengoku-switches`,children:e.map(({id:e,unit:n,on:r,edit:i,note:a})=>{let o=L(`sengoku-do-${e}`,{unit:K(n??0),note:a??``});return i?N(j,{pressed:r,onClick:()=>t(i),children:o},`${e} ${n}`):N(`button`,{type:`button`,class:`chip`,"aria-pressed":r,"aria-disabled":`true`,children:o},`${e} ${n}`)})})}function dr({board:e,deciding:t}){return!t||e.side===null?`watch`:e.turn===0?`deploy`:e.command?.must_roll?`roll`:`orders`}function ei(n){let{board:r,draft:i,setDraft:a}=n,o=dr(n),[s,c]=D({}),l=e=>r.units.some(t=>t.id===e&&t.side===r.side),u={unit:l(s.unit)?s.unit:void 0,cell:s.cell,sequel:s.sequel},d=t(o===`deploy`||o===`orders`?u:null),f=d.value?.outline??void 0,p=r.units.map(e=>f?.units.find(({id:t})=>t===e.id)??e),m=f?.focus&&f.focus.unit===s.unit?f.focus:void 0,h=m&&m.cell===s.cell?m.approaches:void 0,g=h?.[s.approach??0]??h?.[0],[_,v]=D(0),[y,x]=D([]),S=A(i);S.current=i;let C=e=>x(t=>t.at(-1)===e?t:[...t,e]),w=e(({text:e})=>(e!==S.current&&C(S.current),e)),T=async e=>{v(e=>e+1);let t=e.kind===`cancel`||e.kind===`remove`;c(({unit:e,hq:n,sequel:r})=>({unit:e,hq:n,sequel:t?void 0:r})),await w({edit:e}),v(e=>e-1)},E=()=>{a(y.at(-1)??i),x(y.slice(0,-1))},O=()=>{g&&T(g.edit)},k=(e,t,n)=>{let[i,a]=[r.squares.some(({name:t,home:n})=>n&&t===e),e===f?.hq],o=i&&(t===`drop`||t===`tap`&&n===void 0);s.hq&&i&&t!==`grab`?(c({}),a||T({kind:`hq`,cell:e})):o&&u.unit!==void 0?T({kind:`place`,unit:u.unit,cell:e}):t===`drop`||(n!==void 0&&(n!==s.unit||t===`grab`)?c({unit:n}):c({hq:a}))},j=(e,t,n)=>{let i=m?.reach.find(t=>t.cell===e&&!t.through),a=m?.switches.find(({id:e,unit:t,on:r})=>e===`swap`&&t===n&&!r)?.edit,o=r.units.find(t=>t.cell===e)?.id;t===`grab`?c(n===s.unit?{unit:n,sequel:s.sequel}:{unit:n}):t===`drop`&&l(n)?a&&T(a):!m||m.unpaid||l(n)?M(n??o):e===s.cell?O():i?T(i.edit):n===void 0&&o!==void 0?M(o):c({...s,cell:e,approach:0})},M=e=>c(e===s.unit?{}:{unit:e}),[N,ee]=D([]),P=_===0&&!d.pending;return b(()=>{if(!P||!N[0])return;let[e,t]=N[0],n=p.find(t=>t.cell===e)?.id;ee(e=>e.slice(1)),o===`deploy`?k(e,t,n):o===`orders`?j(e,t,n):M(n)},[N,P]),{phase:o,outline:f,problems:d.failure?.offline?[]:d.problems,settled:P&&N.length===0,units:p,unit:p.find(({id:e})=>e===s.unit),chosen:s,choose:c,focus:m,approaches:h,approach:g,confirm:O,edit:T,undo:y.length>0?E:void 0,touch:(e,t)=>ee(n=>[...n,[e,t]])}}var ti=[`compound`,`near`,`far`,null];function ni({planning:e,outline:t}){let n=e.phase===`deploy`,r=[...t.marches,...t.lines].filter(e=>!n||e.problems.length>0),i=t.lines.length>0?t.problems:[];return n&&r.length+i.length===0?null:N(_,{title:L(n?`sengoku-to-mend`:`sengoku-stack`),children:[r.length===0&&!n&&N(`p`,{class:`faint`,children:L(`sengoku-stack-empty`)}),ti.map(t=>{let i=r.filter(e=>e.queue===t);return i.length>0&&N(`div`,{class:`sengoku-queue`,"data-queue":t??`free`,children:[!n&&N(`p`,{class:`faint`,children:N(T,{text:L(`sengoku-queue-${t??`free`}`)})}),N(`ul`,{children:i.map((n,r)=>N(ri,{planning:e,line:n,ends:i.length>1&&t?[r===0,r===i.length-1]:void 0},i.findIndex(({text:e})=>e===n.text)===r?n.text:r))})]},t)}),N(F,{problems:i})]})}function ri({planning:e,line:t,ends:n}){let{text:r,units:i,queue:a,position:o,prospect:s,problems:c}=t,{forecast:l}=s,{edit:u,choose:d,chosen:f}=e,p=N(g,{children:[a&&N(`i`,{class:`sengoku-position ${c[0]?`bad`:a}`,children:c[0]?`!`:o??`»`}),N(`span`,{children:[r,` `,l&&N(`b`,{class:`sengoku-${G(l)}`,children:W(l)})]})]}),m=e=>N(z,{kind:`quiet`,icon:e?`down`:`up`,label:L(e?`sengoku-later`:`sengoku-sooner`,{order:r}),disabled:n?.[Number(e)],onClick:()=>u({kind:`shift`,text:r,later:e})});return N(`li`,{"aria-current":i.includes(f.unit??0)||void 0,children:[N(`div`,{children:[i.length>0?N(`button`,{type:`button`,class:`sengoku-line`,onClick:()=>d({unit:i[0]}),children:p}):N(`span`,{class:`sengoku-line`,children:p}),a!==`compound`&&N(g,{children:[n&&m(!1),n&&m(!0),N(z,{kind:`quiet`,icon:`close`,label:L(`sengoku-remove`,{order:r}),onClick:()=>u({kind:`remove`,text:r})})]})]}),N(F,{problems:c})]})}function ii({board:e,planning:t}){let{units:n,chosen:r,choose:i,outline:a,phase:o}=t,s=({id:e})=>o===`orders`&&[...a?.lines??[],...a?.marches??[]].some(t=>t.units.includes(e)),c=t=>{let n=e.units.find(({id:e})=>e===t.id)?.place??t.place;return e.turn===0?t.cell?`field`:t.side===e.side?`reserve`:`off`:n===`field`&&o===`orders`?s(t)?`ordered`:`idle`:n},l=new Map,u=n.toSorted((t,n)=>Number(n.side===e.side)-Number(t.side===e.side));for(let t of u.filter(t=>t.side===e.side||e.side===null||!t.cell)){let n=L(`sengoku-place-${c(t)}`),r=t.side===e.side?n:`${e.camps[t.side]?.name}: ${n}`;l.set(r,[...l.get(r)??[],t])}return N(`div`,{class:`sengoku-roster`,children:[...l].map(([e,t])=>N(`fieldset`,{children:[N(`legend`,{children:e}),t.map(e=>N(`button`,{type:`button`,"aria-label":q(e),title:q(e),"aria-pressed":e.id===r.unit,onClick:()=>i(e.id===r.unit?{}:{unit:e.id}),children:N(at,{unit:e})},e.id))]},e))})}var ai=[`war`,`calm`,`passion`,`management`,`charisma`],oi={usual:null,yes:!0,no:!1};function si({board:e,planning:{outline:t,units:n,edit:r},onClose:i}){let a=(e,t)=>{let r=n.find(e=>e.id===t);return r?q(r):L(`sengoku-post-${e}`)};return N(w,{title:L(`sengoku-characters`),onClose:i,children:[t&&N(`p`,{class:`faint`,children:N(T,{text:L(e.turn===0?`sengoku-characters-start`:`sengoku-characters-about`)})}),t?.officers.map(({person:e,posts:t,switches:n})=>N(`div`,{class:`stack tight sengoku-person`,children:[N(ci,{person:e}),N(k,{label:L(`sengoku-post`,{name:e.name}),value:t.findIndex(({on:e})=>e),options:[...t.some(({on:e})=>e)?[]:[{value:-1,label:a(e.post,e.unit)}],...t.map(({id:e,unit:t},n)=>({value:n,label:a(e,t)}))],onChange:e=>t[e]?.edit&&r(t[e].edit)}),n.map(({id:e,on:t,edit:n})=>N(E,{label:L(`sengoku-do-${e}`),value:t,onChange:()=>n&&r(n)},e))]},e.name)),e.camps.map(({name:n,characters:r},i)=>!(t&&i===e.side)&&r.map(e=>N(`div`,{class:`stack tight sengoku-person`,children:[N(ci,{person:e}),N(`p`,{children:[n,`: `,a(e.post,e.unit)]})]},`${i} ${e.name}`)))]})}function ci({person:{name:e,roles:t,values:n}}){return N(g,{children:[N(`h3`,{children:[e,` `,N(`span`,{class:`faint`,children:t.map(e=>L(`sengoku-role-${e}`)).join(`, `)})]}),N(`p`,{class:`faint`,children:ai.map((e,t)=>`${L(`sengoku-${e}`)} ${n[t]}`).join(` · `)})]})}function li({board:e,planning:{outline:t,edit:n},unit:r,onClose:i}){let a=r?.id??null,o=t?.conduct.find(e=>e.unit===a),s=e.units.filter(({side:t,place:n})=>t!==e.side&&n!==`destroyed`),c=Object.keys(oi),l=r?L(`sengoku-unit-instructions`,{unit:K(r.id)}):L(`sengoku-army-instructions`);return N(w,{title:l,onClose:i,children:[N(`p`,{class:`faint`,children:N(T,{text:L(`sengoku-instructions-about`)})}),o?.habits.map(({habit:e,allowed:t,otherwise:r})=>N(R,{label:L(`sengoku-habit-${e}`),value:c.find(e=>oi[e]===t)??`usual`,options:c.map(e=>({value:e,label:L(`sengoku-leave-${e}`,{otherwise:String(r)})})),onChange:t=>n({kind:`habit`,unit:a,habit:e,allowed:oi[t]})},e)),o&&t&&N(k,{label:L(`sengoku-target`),value:o.target??``,options:[{value:``,label:L(`sengoku-quarry-usual`)},...t.quarries.map(e=>({value:e,label:L(`sengoku-quarry-${e}`)})),...s.map(e=>({value:`#${e.id}`,label:q(e)}))],onChange:e=>n({kind:`prefer`,unit:a,target:e||null})})]})}function ui({board:{camps:e,turn:t,turns:n,weather:r,side:i}}){let a=t=>N(`span`,{class:`sengoku-camp sengoku-side-${t}`,children:[N(`b`,{title:L(`sengoku-score`),children:e[t]?.score}),N(`span`,{children:[e[t]?.name,` `,t===i&&N(`small`,{children:[`(`,L(`you`),`)`]})]})]});return N(`div`,{class:`sengoku-score`,children:[a(0),N(`span`,{class:`sengoku-turn`,children:[t===0?L(`sengoku-turns`,{turns:n}):L(`sengoku-turn`,{turn:t,turns:n}),N(`small`,{children:r})]}),a(1)]})}function di({board:e,battle:t,draft:n,setDraft:r,submit:i,busy:a,sandbox:o,planning:s}){let{outline:c,undo:l,settled:u,choose:d}=s,f=t.you?.sealed??null,p=c?c.problems.length+c.lines.filter(e=>e.problems[0]).length:0,m=()=>{let t=c?.lines.length?n:e.declarations.no_orders;d({}),r(t),i(t)},h=f===null?e.turn===0?`deploy`:c?.lines.length?`seal`:`pass`:`reseal`;return N(`div`,{class:`sengoku-bar`,children:[N(`div`,{role:`status`,children:p>0&&n.trim()!==``?N(`b`,{class:`sengoku-faults`,children:L(`sengoku-faults`,{faults:p})}):e.command?N(un,{spent:c?.spent??0,orders:e.command.orders}):N(`span`,{children:L(`sengoku-deploying`)})}),N(z,{kind:`quiet`,disabled:!l,onClick:()=>l?.(),children:L(`sengoku-undo`)}),f===n?N(`span`,{class:`stamp`,children:L(`sealed`)}):N(z,{kind:h===`pass`?`plain`:`primary`,disabled:a||!u||p>0,onClick:m,children:L(o?`sandbox-done`:`sengoku-${h}`)})]})}var ea={step:380,shot:620,charge:420,blow:720,toll:650,news:700},ta=230,na=260;function ra(e){return e.kind===`step`&&e.gait===`gallop`?ta:ea[e.kind]}function ia(e){return e?.effects.length?Math.max(...e.effects.map(ra)):na}function aa(e,t){let n=e.length-1,r=(t,r,i)=>{let a=Math.max(0,Math.min(n,t)),o=r&&a>0&&!ne();return{index:a,acted:o,beats:o?0:e[a]?.beats.length??0,playing:i&&a<n}},[i,a]=D(()=>r(ne()?n:0,!1,!0)),{index:o,beats:s,acted:c,playing:l}=i.index>n?r(n,!1,!1):i;return I(()=>{let n=e[o];if(!n)return;let i=(e,n)=>{let r=setTimeout(()=>a(n),e/t);return()=>clearTimeout(r)},u=c?ia(n.beats[s-1]):0;if(s<n.beats.length)return i(u,e=>({...e,beats:e.beats+1}));if(l)return i(u+function(e){return Math.min(2600,500+9*e.story.length)}(n),()=>r(o+1,!0,!0))},[e,o,s,c,l,t]),{index:o,beats:s,acted:c,playing:l,show:(e,t)=>a(r(e,t,!1)),toggle(){l?a(e=>({...e,playing:!1})):o===n?a(r(0,!1,!0)):s<(e[o]?.beats.length??0)?a(e=>({...e,playing:!0})):a(r(o+1,!0,!0))}}}function oa(e,t){let[n,r]=[t.x-e.x,t.y-e.y];return{transform:`${d(e)} rotate(${Math.atan2(r,n)*180/Math.PI})`,length:Math.hypot(n,r)}}function sa(e,t){return{x:(e.x+t.x)/2,y:(e.y+t.y)/2}}function ca({poses:e},t){return e.get(t)?.west?`west`:`east`}function la({moment:e}){return N(`g`,{children:e.past.map((t,n)=>t.kind===`step`&&N(`g`,{class:`sengoku-track ${ca(e,t.unit)} ${t.gait}`,children:[N(`circle`,{cx:t.from.x,cy:t.from.y,r:`7`}),N(`path`,{d:`M${t.from.x} ${t.from.y}L${t.to.x} ${t.to.y}`})]},n))})}function ua({moment:e}){let t=new Map;for(let n of e.past)n.kind===`toll`&&t.set(n.unit,(t.get(n.unit)??0)+n.change);return N(`g`,{children:[e.past.map((e,t)=>N(da,{effect:e},t)),[...t].map(([t,n])=>{let r=e.poses.get(t),i=r?.plight===`gone`,[a,o]=i?[-32,32]:[22,21];return r&&N(`g`,{class:`sengoku-glide`,style:{transform:`translate(${r.at.x+a}px, ${r.at.y-30}px)`},children:N(`g`,{class:`sengoku-toll ${ca(e,t)}`,children:[N(`rect`,{x:-o,y:`-14`,width:2*o,height:`28`,rx:`14`}),N(`text`,{y:`7.5`,children:[i&&`✕`,n>0?`+${n}`:`−${-n}`]})]},n)},`toll ${t}`)})]})}function da({effect:e}){if(e.kind===`shot`){let{transform:t,length:n}=oa(e.from,e.to),r=n-24;return N(`g`,{class:`sengoku-flight`,transform:t,children:[N(`path`,{class:`arc`,d:`M24 -10Q${n/2} -34 ${r} -10`}),N(`path`,{d:`M2 0l-15-7v14z`,transform:`translate(${r} -10) rotate(30)`})]})}return e.kind===`charge`?N(`g`,{transform:d(sa(e.from,e.to)),children:N(`g`,{class:`sengoku-swords`,children:[N(`circle`,{r:`15`}),N(`path`,{d:`M-8-8L8 8M8-8L-8 8M2 8l6-6M-2 8l-6-6`})]})}):null}var eo=[0,-12,11,-5,19,-20,5];function to({moment:e,width:t}){return N(`g`,{children:e.now.map((n,r)=>{if(n.kind===`shot`){let{transform:e,length:t}=oa(n.from,n.to);return N(`g`,{transform:e,children:eo.slice(0,n.massed?7:3).map((e,n)=>N(`g`,{transform:`translate(0 ${e})`,children:N(`path`,{class:`sengoku-shaft`,d:`M-26 0H0m-7-4l7 4-7 4M-29-4l4 4-4 4`,style:{"--reach":`${t}px`,"--order":n}})},e))},r)}if(n.kind===`blow`)return N(`g`,{transform:d(sa(n.from,n.to)),children:N(`path`,{class:`sengoku-spark`,d:`M0-34L7-12 28-22 15-3 35 8 12 10 14 33-1 14-20 29-13 6-35-3-12-9-18-28-4-14Z`})},r);let i=n.kind===`news`&&e.poses.get(n.unit)?.at;return i&&N(`g`,{transform:d({x:Math.min(t-110,Math.max(110,i.x)),y:Math.max(70,i.y-30)}),children:N(`text`,{class:`sengoku-news`,children:L(`sengoku-news-${n.news}`)})},r)})})}function no({frames:e},t,n){let r=new Map;for(let n of e.slice(0,t).flatMap(({beats:e})=>e.flatMap(e=>e.poses)))n.plight===`gone`?r.delete(n.unit):r.set(n.unit,n);let[i,a]=[e[t]?.beats.slice(0,n)??[],new Map];for(let e of i){a.clear();for(let t of e.poses){let e=t.bearing-(r.get(t.unit)??t).bearing;a.set(t.unit,(e+540)%360-180),r.set(t.unit,t)}}return{poses:r,turns:a,past:i.flatMap(e=>e.effects),now:i.at(-1)?.effects??[]}}function ro({poses:e},{plight:t,at:n}){let r=e=>e.plight!==`gone`&&e.at.x===n.x&&e.at.y===n.y;return t===`gone`&&[...e.values()].some(r)}var io=5,Z=`translate(0px, 0px) scale(1)`;function ao(e,t){let{width:n,height:r,cell:i}=e,a=e.frames[t];if(!a||a.number===null)return Z;let{poses:o,past:s}=no(e,t,a.beats.length),c=e=>o.get(e)?.at??[],l=[...a.actors.flatMap(c),...s.flatMap(e=>`from`in e?[e.from,e.to]:c(e.unit))];if(l.length===0)return Z;let[u,d]=[l.map(({x:e})=>e),l.map(({y:e})=>e)],f=e=>Math.max(...e)-Math.min(...e)+2*i,p=Math.max(1,Math.min(n/(io*i),n/f(u),r/f(d))),m=(e,t)=>{let n=(Math.max(...e)+Math.min(...e))/2;return Math.min(0,Math.max(t-t*p,t/2-n*p))};return`translate(${m(u,n)}px, ${m(d,r)}px) scale(${p})`}function oo({scenes:e,playback:{index:t,beats:n,acted:r},speed:i,near:a}){let{width:o,height:s,frames:c}=e,[l,u]=[c[t],no(e,t,n)],d=t===c.length-1&&e.ground_after||e.ground_before,f=C(d),p=v(()=>a?ao(e,t):Z,[e,t,a]);return N(`svg`,{class:r?`sengoku-theatre acted`:`sengoku-theatre`,viewBox:`0 0 ${o} ${s}`,role:`img`,"aria-label":L(`sengoku-replay-field`),style:{"--beat":`${ia(l?.beats[n-1])/i}ms`,"--aspect":o/s},children:N(`g`,{class:`sengoku-camera`,style:{transform:p},children:[N(`image`,{href:f,width:o,height:s}),N(la,{moment:u},`tracks ${t}`),N(`g`,{children:[...u.poses.values()].sort((e,t)=>e.unit-t.unit).map(t=>N(so,{pose:t,look:e.looks[t.look]??``,moment:u,acting:l?.actors.includes(t.unit)??!1},t.unit))}),N(ua,{moment:u},`traces ${t}`),r&&N(to,{moment:u,width:o},`${t} ${n}`)]})})}function so({pose:e,look:t,moment:n,acting:r}){let i=n.now.find(t=>`unit`in t&&t.unit===e.unit),a=i&&`from`in i?{x:i.to.x-i.from.x,y:i.to.y-i.from.y}:{x:0,y:0};return N(`g`,{class:`sengoku-glide sengoku-actor${ro(n,e)?` trampled`:``}`,"data-unit":e.unit,"data-plight":e.plight,style:{transform:`translate(${e.at.x}px, ${e.at.y}px)`},children:[r&&N(`circle`,{class:`halo`,r:`41`}),N(`g`,{class:`body`,"data-deed":i?.kind===`toll`&&i.change>0?void 0:i?.kind,style:{"--turn":`${-(n.turns.get(e.unit)??0)}deg`,"--lunge":`${a.x*.26}px ${a.y*.26}px`},dangerouslySetInnerHTML:{__html:t}}),e.plight===`gone`&&N(`path`,{class:`cross`,d:`M-20-20L20 20M20-20L-20 20`})]})}var co={en:`sengoku-replay = The turn, step by step
sengoku-replay-field = The field at this step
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
`,ru:`sengoku-replay = Ход по шагам
sengoku-replay-field = Поле на этом шаге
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
`},Q=P(`sengoku-replay-fast`,!1),$=P(`sengoku-replay-near`,matchMedia(`(max-width: 40rem)`).matches);function lo({scenes:e,turn:t,picture:n,entry:r,setEntry:i}){let{frames:a}=e,o=Q.value?2:1,s=aa(a,o),{index:c,playing:l,show:u,toggle:d}=s,[f,p,m]=[a[c],a.length-1,A(null)],[h,g]=D(!1),_=A(null);b(()=>{_.current=f?.number??null,i(_.current)},[f?.number]),b(()=>{let e=a.findIndex(({number:e})=>e===r);r===null||r===_.current||e<0||(u(e,!0),m.current?.scrollIntoView({block:`nearest`}))},[r]);let v=e=>{let t={ArrowLeft:c-1,ArrowRight:c+1,Home:0,End:p}[e.key];t===void 0||e.altKey||e.ctrlKey||e.metaKey||h||(e.preventDefault(),t>=0&&t<=p&&u(t,e.key===`ArrowRight`))},y=f?.heading||L(`sengoku-replay-${c===0?`before`:`after`}`,{turn:t});return N(`section`,{class:`sengoku-player`,"aria-label":L(`sengoku-replay`),ref:m,onKeyDown:v,tabIndex:-1,children:[N(oo,{scenes:e,playback:s,speed:o,near:$.value}),N(`div`,{class:`sengoku-transport`,children:[N(z,{icon:`left`,label:L(`sengoku-replay-back`),disabled:c===0,onClick:()=>u(c-1,!1)}),N(z,{kind:`primary`,icon:l?`pause`:`play`,label:L(`sengoku-replay-${l?`pause`:c===p?`again`:`play`}`),onClick:d}),N(z,{icon:`right`,label:L(`sengoku-replay-next`),disabled:c===p,onClick:()=>u(c+1,!0)}),N(`input`,{type:`range`,max:p,value:c,"aria-label":L(`sengoku-replay-step`),"aria-valuetext":`${L(`sengoku-replay-place`,{step:c,of:p})}. ${y}`,onInput:e=>u(e.currentTarget.valueAsNumber,!1)})]}),N(`div`,{class:`card sengoku-caption`,"aria-live":l?`off`:`polite`,children:[N(`h2`,{children:y}),f?.story?N(uo,{frame:f},c):N(`p`,{class:`faint`,children:L(`sengoku-replay-hint`,{turn:t})})]}),N(`div`,{class:`row`,children:[N(j,{pressed:$.value,onClick:()=>$.set(!$.value),children:L(`sengoku-replay-near`)}),N(j,{pressed:Q.value,onClick:()=>Q.set(!Q.value),children:L(`sengoku-replay-fast`)}),N(j,{onClick:()=>g(!0),children:L(`sengoku-replay-map`)})]}),h&&N(w,{title:L(`sengoku-replay-map`),onClose:()=>g(!1),children:N(x,{svg:n})})]})}function uo({frame:{number:e,story:t,working:n}}){return N(O,{blocks:[{kind:`entry`,number:e,story:t,working:n}]})}var es=[{en:`## The field

sengoku-field = The field: arrow keys move, Enter chooses, Escape lets go
sengoku-label = #{ $id }
sengoku-hq = HQ
sengoku-score = Points, were the battle to end now
sengoku-turn = Turn { $turn } of { $turns }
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

sengoku-deploying = Deployment
sengoku-left = Orders left: { $left }
sengoku-faults = { $faults } { $faults ->
        [one] fault
       *[other] faults
    }
sengoku-undo = Undo
sengoku-deploy = Deploy
sengoku-seal = Send orders
sengoku-reseal = Send again
sengoku-pass = No orders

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
sengoku-army = Your army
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

sengoku-tap-home = Choose a lit cell, or drag the unit. Dropped on another, it changes places with it.
sengoku-tap-cell = Choose a cell or an enemy. A distant cell makes a march.
sengoku-tap-entry = Choose a lit cell to bring it out of the reserve.
sengoku-is-far = Its order will be a far one, and played later (§O1).
sengoku-move-hq = Move the HQ
sengoku-place-hq = Choose a lit cell for the HQ. It may share one with a unit.
sengoku-unpaid = No orders are left. Take one back to give this unit its own.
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
sengoku-no-way = This unit has no way there.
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
sengoku-low = Low difficulty
sengoku-high = High difficulty
sengoku-orders = { $orders } { $orders ->
        [one] order
       *[other] orders
    }
sengoku-needs = 2d6{ $bonus }, needing { $target }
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
sengoku-stack-empty = None yet. Choose a unit on the map.
sengoku-to-mend = To put right
sengoku-queue-compound = Marches under way go first (§O4)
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
sengoku-army-instructions = Army instructions
sengoku-unit-instructions = Instructions for { $unit }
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
sengoku-hint-join = For better odds, choose another unit and then the same enemy: they will attack together.
sengoku-hint-lead = The lead unit exchanges losses and takes the cell. The others add to its result (§L8).
sengoku-hint-enemy = Enemy units hide nothing but their orders. Look for one that is tired, unformed or facing away.
sengoku-hint-zone = A unit in the enemy's zone scores the number on that line when the battle ends (§F3).
sengoku-hint-stack = Your first order is played along with the enemy's first, and so on. Put the urgent ones on top (§O2).
sengoku-hint-seal = That is all your orders. Send them, and watch the turn unfold.
sengoku-hint-idle = A unit with no order still shoots, turns to the enemy and strikes at an open flank (§I1).
sengoku-hint-fatigue = Fights, gallops and climbs tire a unit, and the fresher side has an advantage (§T1).
sengoku-hint-last = The last turn: only where units stand at its end counts. Get into the enemy's zone, and drive them out of yours.
sengoku-hint-sealed = Sent. You can still change your mind until the enemy has decided.
`,ru:`## The field

sengoku-field = Поле: стрелки — перейти, Enter — выбрать, Escape — снять выбор
sengoku-label = №{ $id }
sengoku-hq = ставка
sengoku-score = Очки, если бы битва закончилась сейчас
sengoku-turn = Ход { $turn } из { $turns }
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

sengoku-deploying = Расстановка
sengoku-left = Приказов: { $left }
sengoku-faults = { $faults } { $faults ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
sengoku-undo = Вернуть
sengoku-deploy = Готово
sengoku-seal = Отправить
sengoku-reseal = Заменить
sengoku-pass = Без приказов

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
sengoku-army = Ваше войско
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

sengoku-tap-home = Выберите подсвеченную клетку или перетащите отряд. Если отпустить его на другом, они поменяются местами.
sengoku-tap-cell = Выберите клетку или противника. К дальней клетке отряд пойдёт маршем.
sengoku-tap-entry = Выберите подсвеченную клетку, чтобы вывести отряд из резерва.
sengoku-is-far = Приказ будет дальним и сыграет позже (§O1).
sengoku-move-hq = Перенести ставку
sengoku-place-hq = Выберите для ставки подсвеченную клетку. Там может стоять и отряд.
sengoku-unpaid = Приказы кончились. Отмените один, чтобы отдать приказ этому отряду.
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
sengoku-no-way = Этому отряду туда не добраться.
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
sengoku-low = Низкая сложность
sengoku-high = Высокая сложность
sengoku-orders = { $orders } { $orders ->
        [one] приказ
        [few] приказа
       *[other] приказов
    }
sengoku-needs = 2д6{ $bonus }, нужно { $target }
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
sengoku-stack-empty = Пока ни одного. Выберите отряд на карте.
sengoku-to-mend = Что исправить
sengoku-queue-compound = Начатые марши идут первыми (§O4)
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
sengoku-army-instructions = Инструкции войску
sengoku-unit-instructions = Инструкции отряду { $unit }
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
sengoku-enemy-concedes = Противник предлагает сдаться.
sengoku-accept = Принять сдачу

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
sengoku-hint-join = Чтобы поднять шансы, выберите другой отряд и того же противника: они атакуют вместе.
sengoku-hint-lead = Ведущий отряд обменивается потерями и занимает клетку. Остальные усиливают его результат (§L8).
sengoku-hint-enemy = У вражеского отряда тайна только приказ. Ищите утомлённых, потерявших строй и стоящих боком.
sengoku-hint-zone = В конце битвы отряд в зоне противника приносит столько очков, сколько указано на линии (§F3).
sengoku-hint-stack = Ваш первый приказ играется вместе с первым приказом противника, и так далее. Срочные ставьте выше (§O2).
sengoku-hint-seal = Приказы кончились. Отправьте их и смотрите, как пройдёт ход.
sengoku-hint-idle = Отряд без приказа всё равно стреляет, разворачивается к врагу и бьёт в открытый фланг (§I1).
sengoku-hint-fatigue = Бои, галоп и подъёмы утомляют, а у более свежего отряда преимущество (§T1).
sengoku-hint-last = Последний ход: важно лишь, где отряды встанут к его концу. Входите в зону противника и выбивайте его из своей.
sengoku-hint-sealed = Отправлено. Пока противник думает, решение можно изменить.
`},co,nt],ts={words:{en:es.map(({en:e})=>e).join(`
`),ru:es.map(({ru:e})=>e).join(`
`)},Planner:function(e){let{board:t,battle:n,draft:r,sandbox:i}=e,a=ei(e),{phase:o,outline:s,chosen:c,choose:l,unit:u}=a,[d,f]=D(null),[p,m]=[A(null),A(null)],h=o===`deploy`||o===`orders`;b(()=>{o===`deploy`&&r.trim()===``&&e.suggest()},[o]),I(()=>{let e=p.current;(o===`roll`||o===`orders`)&&e&&getComputedStyle(e).position===`sticky`&&e.parentElement?.scrollIntoView()},[o]),I(()=>{let e=m.current?.getBoundingClientRect().top??0,t=p.current?.getBoundingClientRect().bottom??0;(u||c.hq)&&e<t&&scrollBy({top:e-t-8})},[c.unit,c.cell,c.hq]);let g=A(null);return I(()=>{g.current&&document.activeElement===document.body&&(g.current?.isConnected?g.current:m.current).focus({preventScroll:!0})}),N(`div`,{class:`sengoku-planner`,"data-phase":o,"aria-busy":!a.settled,onKeyDown:e=>{e.key===`Escape`&&!d&&l(c.cell?{...c,cell:void 0}:{})},onKeyUp:()=>{g.current=document.activeElement},onPointerDown:()=>{g.current=null},children:[N(ui,{board:i?{...t,side:null}:t}),N(`div`,{class:`sengoku-stage`,ref:p,children:[N(ar,{board:t,planning:a}),h&&N(di,{...e,planning:a})]}),N(`div`,{class:`sengoku-panel stack`,ref:m,tabIndex:-1,children:[!i&&N(tr,{board:t,planning:a,sealed:n.you?.sealed===r}),t.declarations.accept&&!i&&N(M,{tone:`seal`,children:[N(`p`,{children:L(`sengoku-enemy-concedes`)}),N(z,{onClick:()=>e.submit(t.declarations.accept??``),children:L(`sengoku-accept`)})]}),t.side!==null&&t.camps[t.side]?.conceding&&N(M,{children:L(`sengoku-conceding`)}),c.hq&&N(M,{children:L(`sengoku-place-hq`)}),u&&c.cell&&N(rn,{board:t,planning:a,unit:u,cell:c.cell}),u&&!c.cell&&N(`section`,{class:`card stack sengoku-unit`,"aria-label":L(`sengoku-chosen`),children:[N(dt,{board:t,unit:u,onClose:()=>l({})}),N(cr,{planning:a,unit:u}),N(en,{board:t,planning:a,unit:u}),a.focus&&N(`div`,{class:`row`,children:[N(z,{onClick:()=>f(`unit`),children:L(`sengoku-instructions`)}),N(z,{onClick:()=>f(`characters`),children:L(`sengoku-characters`)})]})]}),t.command&&o===`roll`&&N(sn,{command:t.command,...e}),t.command&&o===`orders`&&!u&&!i&&N(cn,{command:t.command,...e}),N(F,{problems:a.problems}),h&&s&&N(ni,{planning:a,outline:s}),N(_,{title:L(t.side===null?`sengoku-armies`:`sengoku-army`),children:[N(ii,{board:t,planning:a}),N(`div`,{class:`row`,children:[o===`deploy`&&N(z,{onClick:()=>l({hq:!c.hq}),children:L(`sengoku-move-hq`)}),N(z,{onClick:()=>f(`characters`),children:L(`sengoku-characters`)}),h&&N(z,{onClick:()=>f(`army`),children:L(`sengoku-army-instructions`)}),N(nr,{board:t}),t.side!==null&&!i&&N(z,{kind:`quiet`,onClick:()=>f(`concession`),children:L(`sengoku-give-up`)})]})]})]}),d===`characters`&&N(si,{board:t,planning:a,onClose:()=>f(null)}),(d===`army`||d===`unit`)&&N(li,{board:t,planning:a,unit:d===`unit`?u:void 0,onClose:()=>f(null)}),d===`concession`&&N(dn,{...e,onClose:()=>f(null)})]})},Player:function(e){return e.scenes.frames.length>1?N(lo,{...e}):N(x,{svg:e.picture})},calculators:rt};export{ts as default};
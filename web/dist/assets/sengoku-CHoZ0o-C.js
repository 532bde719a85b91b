import{n as e,r as t,t as n}from"./kit-CEIjz2oZ.js";import{n as r,t as i}from"./odds-7KUHNzzx.js";import{A as a,C as o,Ct as s,E as c,H as l,I as u,J as d,L as f,M as p,N as m,P as h,R as g,S as _,Tt as v,V as y,X as b,bt as x,ft as S,ht as C,k as w,pt as T,ut as E,vt as D,w as O,wt as k,xt as A}from"./index-ZJbAnryK.js";import{i as j,n as M,r as N,t as P}from"./geometry-DXAmPr0c.js";function F(){return n(`sengoku`,`menu`,{})}function I({answer:e,children:t}){return d(`div`,{class:`card sengoku-headline`,"aria-live":`polite`,children:e.problems.length>0?d(w,{problems:e.problems}):t})}function ee({label:e,odds:t,note:n}){return d(`div`,{class:`sengoku-gauge`,children:[d(`b`,{children:t.percent}),d(`p`,{children:[e,` `,d(`span`,{class:`faint`,children:n})]}),d(`span`,{class:`track`,children:d(`span`,{style:{width:`${t.share*100}%`}})})]})}function L(e){let{title:t,sum:n,lead:r,against:i=!1}=e;return!r&&n.terms.length===0?null:d(`div`,{class:`sengoku-sum`,children:[d(`p`,{children:[d(`span`,{class:`faint`,children:[t,`:`]}),` `,d(`b`,{children:r??n.total})]}),n.terms.map(({name:e,value:t,positive:n,rule:r})=>d(`span`,{class:n===i?`chip bad`:`chip good`,children:[e,` `,d(`b`,{children:t}),` `,d(a,{text:r})]},e))]})}function te({losses:{mean:e,bars:t}}){return d(i,{title:T(`sengoku-calc-losses`,{mean:e}),bars:t})}var ne={war:4,calm:2,passion:2},re=[`war`,`calm`,`passion`],ie=[`low`,`high`],ae=[`figures`,`fatigue`,`skill`,`equipment`,`morale`,`discipline`],oe=99;function R({menu:e,types:t=e.types,side:n,value:r,onChange:i}){let[a=``,...o]=r.split(`,`),s=e.types.find(e=>e.id===a),c=({name:e,looks:t})=>d(v,{children:[d(`svg`,{viewBox:`-40 -30 80 60`,"aria-hidden":`true`,dangerouslySetInnerHTML:{__html:t[n]??``}}),e]}),l=t.map(e=>({value:e.id,label:c(e)}));return d(`div`,{class:`stack tight sengoku-unit-picker`,children:[d(_,{label:T(`sengoku-calc-type`),value:a,options:l,onChange:i}),s&&d(se,{menu:e,type:s,written:o,onChange:i})]})}function se(e){let{menu:t,type:n,written:r,onChange:i}=e,a={...n,fatigue:0,formed:`yes`,shields:`no`},o=new Map(r.map(e=>e.split(`=`,2))),s=(e,t)=>{t===a[e]?o.delete(e):o.set(e,String(t)),i([n.id,...[...o].map(e=>e.join(`=`))].join(`,`))},l=e=>Number(o.get(e)??a[e])||0,u=e=>(o.get(e)??a[e])===`yes`,f=e=>d(O,{label:T(`sengoku-calc-${e}`),min:+(e===`figures`),max:e===`figures`?t.most_figures:e===`fatigue`?oe:t.most_value,value:l(e),onChange:t=>s(e,t)},e),[p,m]=[ae.slice(0,2),ae.slice(2)];return d(v,{children:[d(`div`,{class:`sengoku-steppers`,children:[p.map(f),[`formed`,`shields`].map(e=>d(c,{label:T(`sengoku-calc-${e}`),value:u(e),onChange:t=>s(e,t?`yes`:`no`)},e))]}),d(`details`,{children:[d(`summary`,{children:T(`sengoku-calc-values`,Object.fromEntries(m.map(e=>[e,l(e)])))}),d(`div`,{class:`sengoku-steppers`,children:m.map(f)})]})]})}var ce={attacker:`heavy-cavalry`,defender:`ashigaru-spears`,supports:[],arc:`front`,gallop:!1,terrain:`open`,across:``},le=[`front`,`envelop`,`flank`,`rear`];function ue({title:e,side:t}){return d(f,{title:e,children:[d(L,{title:T(`sengoku-calc-advantages`),sum:t.advantages}),d(L,{title:T(`sengoku-calc-hindrances`),sum:t.hindrances,against:!0}),d(L,{title:T(`sengoku-calc-blow`,{lead:Math.max(0,t.lead)}),lead:t.dice,sum:t.blow}),d(L,{title:T(`sengoku-calc-standing`),lead:t.standing.total,sum:t.standing}),d(te,{losses:t.losses})]})}var de={shooter:`samurai-bows`,target:`ashigaru-spears`,distance:1,massed:!1,defensive:!1,from_hill:!1,terrain:`open`,weather:`clear`},et=[`massed`,`defensive`,`from_hill`],tt={en:`sengoku-calculator-melee = The odds of a melee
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
`},nt=[{id:`melee`,Component:function(){let[e,t]=b(ce),i=e.supports.map(String),o=n(`sengoku`,`melee`,{...e,supports:i}),[{value:s,problems:l},p]=[F(),o.value];return s?d(`div`,{class:`stack sengoku-calculator`,children:[d(I,{answer:o,children:p&&d(ee,{label:T(`sengoku-calc-wins`),odds:p.wins,note:T(`sengoku-calc-exactly`,{exact:p.wins.fraction})})}),d(`div`,{class:`grid`,children:[d(f,{title:T(`sengoku-calc-attacker`),children:d(R,{menu:s,side:0,value:e.attacker,onChange:e=>t({attacker:e})})}),d(f,{title:T(`sengoku-calc-defender`),children:d(R,{menu:s,side:1,value:e.defender,onChange:e=>t({defender:e})})}),d(f,{title:T(`sengoku-calc-attack`),children:[d(_,{label:T(`sengoku-calc-arc`),value:e.arc,options:le.map(e=>({value:e,label:T(`sengoku-calc-arc-${e}`)})),onChange:e=>t({arc:e})}),d(c,{label:T(`sengoku-calc-gallop`),value:e.gallop,onChange:e=>t({gallop:e})}),d(_,{label:T(`sengoku-calc-defender-ground`),value:e.terrain,options:s.terrains,onChange:e=>t({terrain:e})}),d(_,{label:T(`sengoku-calc-across`),value:e.across,options:[{value:``,label:T(`sengoku-calc-across-nothing`)},...s.obstacles],onChange:e=>t({across:e})}),d(u,{icon:`plus`,disabled:i.length>=s.most_supports,onClick:()=>t({supports:[...i,e.attacker]}),children:T(`sengoku-calc-support-add`)})]}),i.map((e,n)=>d(f,{title:T(`sengoku-calc-support`,{number:n+1}),children:[d(R,{menu:s,side:0,value:e,onChange:e=>t({supports:i.with(n,e)})}),d(u,{icon:`close`,onClick:()=>t({supports:i.toSpliced(n,1)}),children:T(`sengoku-calc-support-remove`)})]},n))]}),p?.notes.map(e=>d(`p`,{class:`faint`,children:d(a,{text:`${e}.`})},e)),p&&d(`div`,{class:`grid`,children:[d(ue,{title:T(`sengoku-calc-attacker-odds`),side:p.attacker}),d(ue,{title:T(`sengoku-calc-defender-odds`),side:p.defender}),d(f,{title:T(`sengoku-calc-endings`),children:d(`div`,{class:`stack tight sengoku-endings`,children:p.endings.map(({label:e,odds:t,won:n})=>d(r,{label:e,odds:t,tone:n?`good`:`bad`},e))})})]})]}):d(w,{problems:l})}},{id:`shot`,Component:function(){let[e,t]=b(de),r=n(`sengoku`,`shot`,e),[{value:i,problems:a},s]=[F(),r.value];if(!i)return d(w,{problems:a});let l=i.types.filter(({shoots:e})=>e);return d(`div`,{class:`stack sengoku-calculator`,children:[d(I,{answer:r,children:s&&d(ee,{label:T(`sengoku-calc-hits`),odds:s.hits,note:T(`sengoku-calc-mean`,{mean:s.losses.mean})})}),d(`div`,{class:`grid`,children:[d(f,{title:T(`sengoku-calc-shooter`),children:d(R,{menu:i,types:l,side:0,value:e.shooter,onChange:e=>t({shooter:e})})}),d(f,{title:T(`sengoku-calc-target`),children:d(R,{menu:i,side:1,value:e.target,onChange:e=>t({target:e})})}),d(f,{title:T(`sengoku-calc-shot`),children:[d(_,{label:T(`sengoku-calc-distance`),value:e.distance,options:[1,2].map(e=>({value:e,label:T(`sengoku-calc-cells`,{cells:e})})),onChange:e=>t({distance:e})}),d(`div`,{children:et.map(n=>d(c,{label:T(`sengoku-calc-${n}`),value:e[n],onChange:e=>t({[n]:e})},n))}),d(_,{label:T(`sengoku-calc-target-ground`),value:e.terrain,options:i.terrains,onChange:e=>t({terrain:e})}),d(o,{label:T(`sengoku-calc-weather`),value:e.weather,options:i.weathers,onChange:e=>t({weather:e})})]})]}),s&&d(`div`,{class:`grid`,children:[d(f,{title:T(`sengoku-calc-modifiers`),children:[d(L,{title:T(`sengoku-calc-efficiency`),lead:s.efficiency.total,sum:s.efficiency}),d(L,{title:T(`sengoku-calc-blow`,{lead:0}),lead:s.dice,sum:s.blow})]}),d(f,{title:T(`sengoku-calc-target-odds`),children:d(te,{losses:s.losses})})]})]})}},{id:`command`,Component:function(){let[e,t]=b(ne),r=n(`sengoku`,`command`,e),[{value:a,problems:o},s]=[F(),r.value];if(!a)return d(w,{problems:o});let c=ie.find(e=>s?.[e].better)??`neither`;return d(`div`,{class:`stack sengoku-calculator`,children:[d(I,{answer:r,children:s&&d(`p`,{children:[d(`b`,{children:T(`sengoku-calc-better`,{better:c})}),` `,T(`sengoku-calc-means`,{low:s.low.mean,high:s.high.mean})]})}),d(`div`,{class:`grid`,children:[d(f,{title:T(`sengoku-calc-commander`),children:d(`div`,{class:`sengoku-steppers`,children:re.map(n=>d(O,{label:T(`sengoku-calc-${n}`),min:0,max:a.most_value,value:e[n],onChange:e=>t({[n]:e})},n))})}),s&&ie.map(e=>{let{dice:t,target:n,bonus:r,extra:a,orders:o,mean:c}=s[e];return d(f,{title:T(`sengoku-calc-${e}`),children:[d(L,{title:T(`sengoku-calc-roll`),lead:T(`sengoku-calc-need`,{dice:t,target:n}),sum:r}),d(L,{title:T(`sengoku-calc-extra`),sum:a}),d(i,{title:T(`sengoku-calc-orders`,{mean:c}),bars:o})]},e)})]})]})}}],z=33;function rt({unit:e}){return d(`g`,{dangerouslySetInnerHTML:{__html:e.counter}})}function it({unit:e}){return d(`svg`,{class:`sengoku-token`,viewBox:`-40 -40 80 80`,"aria-hidden":`true`,children:d(rt,{unit:e})})}function at({unit:e,point:t,look:n=``}){return d(`g`,{class:`sengoku-counter ${n}`,style:{transform:`translate(${t.x}px, ${t.y}px)`},children:d(rt,{unit:e})})}function B({terrain:e,cell:t,look:n}){let[{x:r,y:i},a]=[M(e,t),e.cell-6];return d(`rect`,{class:`sengoku-tile ${n}`,x:r-a/2,y:i-a/2,width:a,height:a,rx:9})}function ot({terrain:e,to:{cell:t,cost:n,gallop:r,through:i}}){let a=i?`through`:r?`gallop`:`walk`;return d(v,{children:[d(B,{terrain:e,cell:t,look:a}),d(`text`,{class:`sengoku-cost ${a}`,transform:P(M(e,t)),y:9,children:[r&&`»`,n]})]})}function V({points:e,look:t,ends:n=[z,z]}){let[r,i,a,o]=[e[0],e[1],e.at(-2),e.at(-1)];if(!r||!i||!a||!o)return null;let s=j(o,a,n[1]??0),c=`M${[j(r,i,n[0]??0),...e.slice(1,-1),j(s,a,12)].map(({x:e,y:t})=>`${e} ${t}`).join(`L`)}`,l=Math.atan2(o.y-a.y,o.x-a.x)*180/Math.PI;return d(`g`,{class:`sengoku-arrow ${t}`,children:[d(`path`,{class:`halo`,d:c}),d(`path`,{class:`line`,d:c}),d(`path`,{class:`head`,d:`M0 0L-21-13-16 0-21 13Z`,transform:`${P(s)} rotate(${l})`})]})}function st({terrain:e,course:t,look:n=``}){let r=t=>t.map(t=>M(e,t));return d(v,{children:[d(V,{points:r(t.now),look:n,ends:[0,27]}),d(V,{points:r([...t.now.slice(-1),...t.later]),look:`later ${n}`,ends:[z,0]})]})}function ct({terrain:e,course:t}){let n=t.later.at(-1)??t.now.at(-1);if(!n||!t.strikes)return null;let r=[M(e,n),M(e,t.strikes)];return d(V,{points:r,look:t.shoots?`shot`:`attack`,ends:[30,17]})}function H(e){if(e.kind===`shot`)return`−${e.mean}`;let{share:t,percent:n}=e.win;return t<.01||t>.99?n:`${Math.round(t*100)}%`}function U(e){return e?.kind===`melee`?e.win.share>=.6?`good`:e.win.share<.4?`bad`:`plain`:`plain`}function W({point:e,text:t,look:n}){let r=16+14*t.length;return d(`g`,{class:`sengoku-tag ${n}`,transform:P(e),children:[d(`rect`,{x:-r/2,y:-15,width:r,height:30,rx:15}),d(`text`,{y:7.5,children:t})]})}function G(e){return T(`sengoku-label`,{id:e})}function K(e){return`${G(e.id)} ${e.name}`}function lt({board:e,unit:t,onClose:n}){let r=e.squares.find(({name:e})=>e===t.cell)?.ground,i=t.cell?`${t.cell}, ${r}`:T(`sengoku-place-${e.turn?t.place:`off`}`);return d(`div`,{class:`sengoku-head`,children:[d(it,{unit:t}),d(`div`,{children:[d(`h2`,{children:K(t)}),d(`p`,{class:`faint`,children:[t.kind,i].filter(Boolean).join(` · `)})]}),d(u,{kind:`quiet`,icon:`close`,label:T(`sengoku-done`),onClick:n})]})}function ut({board:e,planning:t,unit:n}){let r=((n.side===e.side?t.outline?.officers.map(({person:e})=>e):void 0)??e.camps[n.side]?.characters??[]).filter(e=>e.unit===n.id),i={figures:n.figures,skill:n.skill,equipment:n.equipment,morale:n.morale,discipline:n.discipline,move:n.gallop?`${n.walk} » ${n.gallop}`:n.walk,fatigue:n.fatigue,ammunition:n.ammunition,stragglers:n.stragglers||null};return d(`div`,{class:`stack tight`,children:[d(`dl`,{class:`sengoku-values`,children:Object.entries(i).map(([e,t])=>t!==null&&d(`div`,{children:[d(`dt`,{children:T(`sengoku-${e}`)}),d(`dd`,{children:t})]},e))}),d(`div`,{class:`row sengoku-traits`,children:[d(g,{children:n.vigour}),n.states.map(e=>d(g,{tone:e===`unformed`||e===`broken`?`bad`:`plain`,children:T(`sengoku-state-${e}`)},e)),r.map(({name:e,rear:t})=>d(g,{children:[`★ `,t?T(`sengoku-in-rear`,{name:e}):e]},e)),n.specials.map(({label:e,rule:t})=>d(`span`,{class:`sengoku-special`,children:d(a,{text:`${e} §${t}`})},e))]})]})}function dt({forecast:e,unfolded:t}){return d(`div`,{class:`stack tight sengoku-forecast`,children:[e.kind===`melee`?d(v,{children:[d(r,{label:T(`sengoku-win`),odds:e.win,tone:U(e)}),d(r,{label:T(`sengoku-rout`),odds:e.rout}),e.shooters.length>0&&d(`p`,{class:`sengoku-bad`,children:d(a,{text:T(`sengoku-shot-first`,{units:E(e.shooters.map(G))})})})]}):d(i,{title:T(`sengoku-shot-losses`,{unit:G(e.target),mean:e.mean}),bars:e.losses}),d(`details`,{open:t,children:[d(`summary`,{children:T(`sengoku-modifiers`)}),d(`div`,{class:`sengoku-sides`,children:e.kind===`melee`?e.fighters.map((e,t)=>d(en,{fighter:e,attacks:t===0},t)):d(v,{children:[d(q,{name:`efficiency`,terms:e.efficiency}),d(q,{name:`shot-modifiers`,terms:e.modifiers})]})}),d(`p`,{class:`faint`,children:T(`sengoku-if-it-stays`)})]})]})}function en({fighter:e,attacks:t}){let{unit:n,advantages:r,hindrances:i,dice:a,keep:o,blow:s,result:c,loses:l}=e;return d(`div`,{class:`stack tight`,children:[d(`h3`,{children:T(t?`sengoku-attacker`:`sengoku-defender`,{unit:G(n)})}),d(`p`,{children:T(`sengoku-loses`,{mean:l})}),d(q,{name:`advantages`,terms:r}),d(q,{name:`hindrances`,terms:i}),d(`div`,{children:[d(`p`,{class:`faint`,children:T(`sengoku-deals`,{dice:a,keep:o??`all`})}),d(q,{terms:s})]}),d(q,{name:`result`,terms:c})]})}function q({name:e,terms:t}){return t.length===0?null:d(`div`,{children:[e&&d(`p`,{class:`faint`,children:T(`sengoku-${e}`)}),d(`ul`,{class:`sengoku-terms`,children:t.map(({label:e,value:t,rule:n})=>d(`li`,{children:[d(`b`,{children:t}),d(`span`,{children:d(a,{text:`${e} §${n}`})})]},e))})]})}function tn({board:e,planning:t,unit:n,cell:r}){let{approaches:i,approach:a,chosen:o,choose:s,confirm:c}=t,l=t.units.find(e=>e.cell===r),f=a?.prospect.forecast;return d(`section`,{class:`card stack sengoku-unit`,"aria-label":T(`sengoku-approaches`),children:[d(`div`,{class:`sengoku-head`,children:[d(`h2`,{children:[G(n.id),` → `,l?K(l):r]}),a&&d(u,{kind:`primary`,onClick:c,children:T(`sengoku-confirm-${a.kind}`)}),d(u,{kind:`quiet`,icon:`close`,label:T(`sengoku-back`),onClick:()=>s({...o,cell:void 0})})]}),i?.length===0&&d(`p`,{role:`status`,children:T(`sengoku-no-way`)}),i&&a&&d(`div`,{class:`sengoku-approaches`,children:d(_,{label:T(a.turns?`sengoku-too-far`:`sengoku-approaches`),value:i.indexOf(a),options:i.map((e,t)=>({value:t,label:d(nn,{approach:e})})),onChange:e=>s({...o,approach:e})})}),f&&d(dt,{forecast:f,unfolded:!0}),a?.kind===`join`&&d(J,{name:`join`}),a?.kind===`massed`&&d(J,{name:`massed`}),a?.through&&d(J,{name:`through`}),a?.turns&&d(J,{name:`march`}),l&&d(`details`,{open:!f,children:[d(`summary`,{children:K(l)}),d(ut,{board:e,planning:t,unit:l})]})]})}function J({name:e}){return d(`p`,{class:`faint`,children:d(a,{text:T(`sengoku-about-${e}`)})})}function nn({approach:{kind:e,from:t,gallop:n,through:r,turns:i,prospect:a}}){let{forecast:o}=a,s=e===`attack`&&o?.kind===`melee`?`arc-${o.arc}`:`way-${e}`,c=[t&&e!==`move`&&e!==`march`&&T(`sengoku-from`,{cell:t}),n&&T(`sengoku-galloping`),r&&T(`sengoku-passing`),i&&T(`sengoku-turns`,{turns:i})];return d(v,{children:[d(`span`,{class:`unbroken`,children:[o&&d(`b`,{class:`sengoku-${U(o)}`,children:H(o)}),` `,T(`sengoku-${s}`)]}),d(`small`,{children:c.filter(Boolean).join(`, `)})]})}var rn=12;function an(e){return d(f,{title:T(`sengoku-command`),children:[d(sn,{...e}),d(`p`,{class:`faint`,children:d(a,{text:T(`sengoku-command-about`)})})]})}function on(e){let{rolls:t,gambles:n,sum:r,orders:i}=e.command;return d(`section`,{class:`card stack tight sengoku-rolls`,"aria-label":T(`sengoku-command`),children:[t.map(({who:e,faces:t,total:n,target:r,passed:i})=>d(`p`,{class:`sengoku-rolled`,children:[t.map((e,t)=>d(`b`,{class:`sengoku-die`,children:e},t)),d(`span`,{children:[T(`sengoku-rolled`,{who:e,total:n,target:r}),` `,d(`b`,{class:i?`sengoku-good`:`sengoku-bad`,children:T(i?`sengoku-passed`:`sengoku-failed`)})]})]},e)),d(`details`,{children:[d(`summary`,{children:T(`sengoku-order-sum`,{orders:i})}),d(q,{terms:r})]}),n.length>0&&d(`details`,{open:t.every(({passed:e})=>!e),children:[d(`summary`,{children:T(`sengoku-consult`)}),d(`div`,{class:`stack tight`,children:[d(`p`,{class:`faint`,children:d(a,{text:T(`sengoku-consult-about`)})}),d(sn,{...e})]})]})]})}function sn({command:{gambles:e,must_roll:t},submit:n,busy:r}){let i=!t||e.some(({who:t})=>t!==e[0]?.who);return d(`div`,{class:`sengoku-gambles`,children:e.map(({who:e,difficulty:t,text:a,target:o,bonus:s,orders:c,mean:u})=>d(`button`,{type:`button`,class:`sengoku-gamble`,"aria-disabled":r,onClick:()=>r||n(a),children:[d(`b`,{children:[d(l,{name:`die`}),` `,T(`sengoku-${t}`)]}),i&&d(`span`,{children:e}),c.toReversed().map(({label:e,odds:t})=>d(`span`,{class:`sengoku-outcome`,style:{"--share":`${t.share*100}%`},title:t.fraction,children:[d(`span`,{children:T(`sengoku-orders`,{orders:Number(e)})}),` `,d(`b`,{children:t.percent})]},e)),d(`small`,{children:T(`sengoku-mean`,{mean:u})}),d(`small`,{children:T(`sengoku-needs`,{target:o,bonus:s.map(({value:e,label:t})=>` ${e} (${t})`).join(``)})})]},a))})}function cn({spent:e,orders:t}){return d(v,{children:[d(`span`,{children:T(`sengoku-left`,{left:Math.max(t-e,0)})}),d(`span`,{class:`sengoku-pips`,"aria-hidden":`true`,children:t<=rn&&Array.from({length:t},(n,r)=>d(`i`,{class:r<t-e?``:`spent`},r))})]})}function ln({board:e,deciding:t,setDraft:n,submit:r,onClose:i}){let{concede:o,needs_consent:s,retreat:c}=e.declarations,l=e=>{i(),r(e)};return d(h,{title:T(`sengoku-give-up-title`),onClose:i,children:[d(`p`,{children:d(a,{text:T(s?`sengoku-concede-consent`:`sengoku-concede-about`)})}),d(u,{onClick:()=>l(o),children:T(s?`sengoku-offer`:`sengoku-concede`)}),c&&t&&d(v,{children:[d(`p`,{children:T(`sengoku-retreat-about`)}),d(u,{onClick:()=>{n(c),l(c)},children:T(`sengoku-retreat`)})]}),d(u,{kind:`primary`,onClick:i,children:T(`sengoku-fight-on`)})]})}var Y=C(`sengoku-hints`,!0);function un({turn:e,turns:t,side:n,command:r},i,a){let{phase:o,unit:s,focus:c,approach:l,outline:u}=i;if(o===`watch`)return null;if(a)return`sealed`;if(s&&s.side!==n)return`enemy`;if(o===`deploy`)return s?s.gallop?`horse`:s.ammunition?`bows`:`spears`:`deploy`;if(o===`roll`)return e===1?`roll`:e===t?`last`:`roll-again`;if(l)return l.prospect.forecast?.kind??null;let d=u?.lines??[];if(s){let e=d.find(({units:e})=>e.includes(s.id));return e?.prospect.forecast?.kind===`melee`?e.units.length>1?`lead`:`join`:e?`facing`:c?.targets.length?`target`:s.gallop?`gallop`:`reach`}return d.length===0?e===1?`choose`:e===t?`last`:e===2?`idle`:`fatigue`:u&&u.spent>=(r?.orders??0)?`seal`:d.length>1?`stack`:`zone`}function dn({board:e,planning:t,sealed:n}){let r=e.teaching&&Y.value&&un(e,t,n);return r?d(`div`,{class:`sengoku-hint`,children:[d(`p`,{role:`status`,children:d(a,{text:T(`sengoku-hint-${r}`)})}),d(u,{kind:`quiet`,icon:`close`,label:T(`sengoku-hints-off`),onClick:()=>Y.set(!1)})]}):null}function er({board:e}){return!e.teaching||e.side===null||Y.value?null:d(u,{kind:`quiet`,onClick:()=>Y.set(!0),children:T(`sengoku-hints-on`)})}var tr=9;function nr({terrain:e,squares:t,describe:n,grip:r,onTap:i,onGrab:a,onDrag:o,onDrop:c,onPoint:l,children:u}){let{columns:f,rows:p,cell:m,margin:h}=e,g=N(e),_=D(()=>`data:image/svg+xml,${encodeURIComponent(e.svg)}`,[e.svg]),v=x(null),y=x(null),b=x(!1),[S,C]=s(0),w=({clientX:e,clientY:n})=>{let r=v.current?.getBoundingClientRect()??new DOMRect,[i,a]=[(e-r.left)/r.width*f,(n-r.top)/r.height*p],o=i>=0&&i<f&&a>=0?t[Math.floor(a)*f+Math.floor(i)]:void 0;return{point:{x:h+i*m,y:h+a*m},name:o?.name??null}},E=(e,t)=>{b.current=!1,r(t)!==`any`&&r(t)!==e.pointerType||e.button!==0||(y.current={cell:t,x:e.clientX,y:e.clientY,dragging:!1},e.currentTarget.setPointerCapture(e.pointerId))},O=e=>{let t=y.current;t&&!t.dragging&&Math.hypot(e.clientX-t.x,e.clientY-t.y)>tr&&(t.dragging=!0,a(t.cell)),t?.dragging&&o(w(e).point),(t?.dragging||e.pointerType===`mouse`)&&l(w(e).name)},k=e=>{let{name:t}=w(e);b.current=y.current?.dragging??!1,y.current=null,b.current&&(o(null),l(null),t&&e.type===`pointerup`&&c(t))};return d(`div`,{class:`sengoku-field`,style:{"--ratio":g.x/g.y,"--columns":f},children:d(`div`,{children:[d(`img`,{src:_,alt:``,draggable:!1}),d(`svg`,{viewBox:`0 0 ${g.x} ${g.y}`,"aria-hidden":`true`,children:u}),d(`fieldset`,{ref:v,"aria-label":T(`sengoku-field`),style:{inset:`${100*h/g.y}% ${100*h/g.x}%`},onKeyDown:e=>{let[t,n]=[S%f,Math.floor(S/f)],r={ArrowLeft:S-Number(t>0),ArrowRight:S+Number(t<f-1),ArrowUp:S-f*Number(n>0),ArrowDown:S+f*Number(n<p-1),Home:S-t,End:S-t+f-1}[e.key];b.current=!1,r!==void 0&&(e.preventDefault(),v.current?.querySelectorAll(`button`)[r]?.focus())},onPointerMove:O,onPointerUp:k,onPointerCancel:k,onPointerLeave:()=>l(null),children:t.map((e,t)=>d(`button`,{type:`button`,"data-cell":e.name,"data-grip":r(e.name),tabIndex:t===S?0:-1,"aria-label":n(e),onPointerDown:t=>E(t,e.name),onClick:()=>b.current||i(e.name),onFocus:({currentTarget:n})=>{C(t),n.matches(`:focus-visible`)&&l(e.name)},onBlur:()=>l(null)},e.name))})]})})}function rr({board:e,planning:t}){let{phase:n,outline:r,focus:i,units:a,chosen:o,approach:c,unit:l}=t,u=r?.terrain??e.terrain,[f,p]=s(null),[m,h]=s(null),g=(e,t=0,n=0)=>{let{x:r,y:i}=M(u,e);return{x:r+t,y:i+n}},_=t=>t?.side===e.side,v=e=>a.find(t=>t.cell===e),y=r?.hq??null,b=n===`deploy`&&(o.hq||_(l)),x=c?[]:i?.reach??[],S=c?[]:i?.targets??[],C=n===`orders`&&r?[...r.marches,...r.lines]:[],w=c?.prospect.courses??[],E=[...C.flatMap(e=>e.prospect.courses).filter(({unit:e})=>!w.some(t=>t.unit===e)),...w],D=x.find(({cell:e})=>e===f)?.path,O=e=>w.find(t=>t.unit===e.id)?.now.at(-1)??e.cell,k=e.units.filter(e=>a.some(t=>t.id===e.id&&O(t)!==e.cell)),{prospect:A}=C.find(e=>l&&e.units.includes(l.id))??{},j=S.map(({cell:e,forecast:t})=>({cell:e,forecast:A?.courses[0]?.strikes===e&&A.forecast||t}));return d(nr,{terrain:u,squares:e.squares,describe:({name:t,ground:n})=>{let[r,i]=[v(t),x.find(({cell:e})=>e===t)],a=S.find(({cell:e})=>e===t)?.forecast;return[t,n,(t===y||e.camps.some(e=>e.hq===t))&&T(`sengoku-hq`),r&&`${K(r)} (${e.camps[r.side]?.name})`,i&&T(`sengoku-say-${i.through?`through`:i.gallop?`gallop`:`walk`}`,{cost:i.cost}),a&&T(`sengoku-say-${a.kind}`,{odds:H(a)})].filter(Boolean).join(`, `)},grip:e=>n===`deploy`?_(v(e))||e===y?`any`:null:n!==`orders`||!_(v(e))?null:v(e)?.id===l?.id?`any`:`mouse`,onTap:e=>t.touch(e,`tap`),onGrab:e=>t.touch(e,`grab`),onDrop:e=>t.touch(e,`drop`),onDrag:h,onPoint:p,children:[b&&e.squares.map(({name:e,home:t})=>t&&d(B,{terrain:u,cell:e,look:`walk`},e)),k.map(e=>e.cell&&d(at,{unit:e,point:g(e.cell),look:`ghost`},`was ${e.id}`)),x.map(e=>d(ot,{terrain:u,to:e},e.cell)),S.map(({cell:e})=>d(B,{terrain:u,cell:e,look:`target`},e)),o.cell&&d(B,{terrain:u,cell:o.cell,look:`target`}),o.hq&&y&&d(B,{terrain:u,cell:y,look:`chosen`}),l&&O(l)&&d(B,{terrain:u,cell:O(l)??``,look:`chosen`}),E.map(e=>d(st,{terrain:u,course:e,look:_(l)&&l?.id!==e.unit?`faint`:``},e.unit)),D&&d(V,{points:D.map(e=>g(e)),look:`trial`,ends:[30,20]}),d(`g`,{children:a.map(e=>{let[t,n]=[O(e),m&&e.id===l?.id],r=n?m:t&&g(t);return r&&d(at,{unit:e,point:r,look:n?`lifted`:``},e.id)})}),E.map(e=>d(ct,{terrain:u,course:e},e.unit)),C.map(({text:e,units:t,queue:n,position:r,problems:i})=>a.map(a=>{let[o,s]=[t.includes(a.id)&&O(a),i.length>0],[c,l]=s?[`bad`,`!`]:[n??``,String(r??`»`)];return o&&d(W,{point:g(o,26,-27),text:l,look:c},`${e} ${a.id}`)})),j.map(({cell:e,forecast:t})=>t&&d(W,{point:g(e,0,-36),text:H(t),look:U(t)},e)),m&&o.hq&&d(W,{point:m,text:T(`sengoku-hq`),look:`near`})]})}var ir=[`anew`,`onward`,`later`],ar=[`1 / 2`,`1 / 3`,`2 / 3`,`3 / 3`,`3 / 2`,`3 / 1`,`2 / 1`,`1 / 1`];function or({planning:e,unit:t}){let{phase:n,outline:r,focus:i,chosen:o,choose:s,edit:c}=e;if(!i||!r)return null;let l=r.lines.find(({units:e})=>e.includes(t.id)),f=r.marches.find(({units:e})=>e.includes(t.id)),p=l?.prospect.courses.find(e=>e.unit===t.id),m=n===`orders`,h=i.switches.flatMap(({id:e,on:t,edit:n,note:r})=>(t?S(`sengoku-about-${e}`):!n&&r)||[]);return d(v,{children:[m&&l&&d(`div`,{class:`sengoku-order`,children:[d(`p`,{children:[d(`b`,{children:l.text}),p&&p.cost!==`0`&&d(`small`,{children:T(`sengoku-spends`,{cost:p.cost,budget:p.budget})})]}),d(u,{kind:`quiet`,onClick:()=>c({kind:`cancel`,unit:t.id}),children:T(`sengoku-cancel`)})]}),d(w,{problems:l?.problems??[]}),i.unpaid&&d(y,{children:T(`sengoku-unpaid`)}),f&&d(`p`,{children:T(`sengoku-marching`,{order:f.text})}),!i.unpaid&&!(m&&l)&&d(`p`,{class:`faint`,children:[T(m?t.cell?`sengoku-tap-cell`:`sengoku-tap-entry`:`sengoku-tap-home`),` `,m&&!r.near.includes(t.id)&&d(a,{text:T(`sengoku-is-far`)})]}),i.goes_on&&d(`div`,{class:`sengoku-sequel`,children:d(_,{label:T(`sengoku-sequel`),value:o.sequel??`anew`,options:ir.map(e=>({value:e,label:T(`sengoku-sequel-${e}`)})),onChange:e=>s({...o,sequel:e})})}),d(`div`,{class:`sengoku-controls`,children:[i.facings.length>0&&d(sr,{facings:i.facings,edit:c}),d(cr,{switches:i.switches,edit:c})]}),h.map(e=>d(`p`,{class:`faint sengoku-note`,children:d(a,{text:e})},e)),l?.prospect.forecast&&d(dt,{forecast:l.prospect.forecast})]})}function sr({facings:e,edit:t}){return d(`fieldset`,{class:`sengoku-compass`,"aria-label":T(`sengoku-facing`),children:[d(`span`,{"aria-hidden":`true`,children:T(`sengoku-facing`)}),e.map((e,n)=>d(`button`,{type:`button`,style:{gridArea:ar[n],"--turn":`${n*45}deg`},"aria-label":T(`sengoku-face-${e.id}`),"aria-pressed":e.on,"aria-disabled":!e.on&&!e.edit,onClick:()=>!e.on&&e.edit&&t(e.edit),children:d(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:d(`path`,{d:`M12 21V4M6 10l6-6 6 6`})})},e.id))]})}function cr({switches:e,edit:t}){return d(`div`,{class:`row sengoku-switches`,children:e.map(({id:e,unit:n,on:r,edit:i,note:a})=>{let o=T(`sengoku-do-${e}`,{unit:G(n??0),note:a??``});return i?d(g,{pressed:r,onClick:()=>t(i),children:o},`${e} ${n}`):d(`button`,{type:`button`,class:`chip`,"aria-pressed":r,"aria-disabled":`true`,children:o},`${e} ${n}`)})})}function lr({board:e,deciding:t}){return!t||e.side===null?`watch`:e.turn===0?`deploy`:e.command?.must_roll?`roll`:`orders`}function ur(n){let{board:r,draft:i,setDraft:a}=n,o=lr(n),[c,l]=s({}),u=e=>r.units.some(t=>t.id===e&&t.side===r.side),d={unit:u(c.unit)?c.unit:void 0,cell:c.cell,sequel:c.sequel},f=t(o===`deploy`||o===`orders`?d:null),p=f.value?.outline??void 0,m=r.units.map(e=>p?.units.find(({id:t})=>t===e.id)??e),h=p?.focus&&p.focus.unit===c.unit?p.focus:void 0,g=h&&h.cell===c.cell?h.approaches:void 0,_=g?.[c.approach??0]??g?.[0],[v,y]=s(0),[b,S]=s([]),C=x(i);C.current=i;let w=e=>S(t=>t.at(-1)===e?t:[...t,e]),T=e(({text:e})=>(e!==C.current&&w(C.current),e)),E=async e=>{y(e=>e+1);let t=e.kind===`cancel`||e.kind===`remove`;l(({unit:e,hq:n,sequel:r})=>({unit:e,hq:n,sequel:t?void 0:r})),await T({edit:e}),y(e=>e-1)},D=()=>{a(b.at(-1)??i),S(b.slice(0,-1))},O=()=>{_&&E(_.edit)},k=(e,t,n)=>{let[i,a]=[r.squares.some(({name:t,home:n})=>n&&t===e),e===p?.hq],o=i&&(t===`drop`||t===`tap`&&n===void 0);c.hq&&i&&t!==`grab`?(l({}),a||E({kind:`hq`,cell:e})):o&&d.unit!==void 0?E({kind:`place`,unit:d.unit,cell:e}):t===`drop`||(n!==void 0&&(n!==c.unit||t===`grab`)?l({unit:n}):l({hq:a}))},j=(e,t,n)=>{let i=h?.reach.find(t=>t.cell===e&&!t.through),a=h?.switches.find(({id:e,unit:t,on:r})=>e===`swap`&&t===n&&!r)?.edit,o=r.units.find(t=>t.cell===e)?.id;t===`grab`?l(n===c.unit?{unit:n,sequel:c.sequel}:{unit:n}):t===`drop`&&u(n)?a&&E(a):!h||h.unpaid||u(n)?M(n??o):e===c.cell?O():i?E(i.edit):n===void 0&&o!==void 0?M(o):l({...c,cell:e,approach:0})},M=e=>l(e===c.unit?{}:{unit:e}),[N,P]=s([]),F=v===0&&!f.pending;return A(()=>{if(!F||!N[0])return;let[e,t]=N[0],n=m.find(t=>t.cell===e)?.id;P(e=>e.slice(1)),o===`deploy`?k(e,t,n):o===`orders`?j(e,t,n):M(n)},[N,F]),{phase:o,outline:p,problems:f.failure?.offline?[]:f.problems,settled:F&&N.length===0,units:m,unit:m.find(({id:e})=>e===c.unit),chosen:c,choose:l,focus:h,approaches:g,approach:_,confirm:O,edit:E,remember:w,undo:b.length>0?D:void 0,touch:(e,t)=>P(n=>[...n,[e,t]])}}var dr=[`compound`,`near`,`far`,null];function ei({planning:e,outline:t}){let n=e.phase===`deploy`,r=[...t.marches,...t.lines].filter(e=>!n||e.problems.length>0),i=t.lines.length>0?t.problems:[];return n&&r.length+i.length===0?null:d(f,{title:T(n?`sengoku-to-mend`:`sengoku-stack`),children:[r.length===0&&!n&&d(`p`,{class:`faint`,children:T(`sengoku-stack-empty`)}),dr.map(t=>{let i=r.filter(e=>e.queue===t);return i.length>0&&d(`div`,{class:`sengoku-queue`,"data-queue":t??`free`,children:[!n&&d(`p`,{class:`faint`,children:d(a,{text:T(`sengoku-queue-${t??`free`}`)})}),d(`ul`,{children:i.map((n,r)=>d(ti,{planning:e,line:n,ends:i.length>1&&t?[r===0,r===i.length-1]:void 0},i.findIndex(({text:e})=>e===n.text)===r?n.text:r))})]},t)}),d(w,{problems:i})]})}function ti({planning:e,line:t,ends:n}){let{text:r,units:i,queue:a,position:o,prospect:s,problems:c}=t,{forecast:l}=s,{edit:f,choose:p,chosen:m}=e,h=d(v,{children:[a&&d(`i`,{class:`sengoku-position ${c[0]?`bad`:a}`,children:c[0]?`!`:o??`»`}),d(`span`,{children:[r,` `,l&&d(`b`,{class:`sengoku-${U(l)}`,children:H(l)})]})]}),g=e=>d(u,{kind:`quiet`,icon:e?`down`:`up`,label:T(e?`sengoku-later`:`sengoku-sooner`,{order:r}),disabled:n?.[Number(e)],onClick:()=>f({kind:`shift`,text:r,later:e})});return d(`li`,{"aria-current":i.includes(m.unit??0)||void 0,children:[d(`div`,{children:[i.length>0?d(`button`,{type:`button`,class:`sengoku-line`,onClick:()=>p({unit:i[0]}),children:h}):d(`span`,{class:`sengoku-line`,children:h}),a!==`compound`&&d(v,{children:[n&&g(!1),n&&g(!0),d(u,{kind:`quiet`,icon:`close`,label:T(`sengoku-remove`,{order:r}),onClick:()=>f({kind:`remove`,text:r})})]})]}),d(w,{problems:c})]})}function ni({board:e,planning:t}){let{units:n,chosen:r,choose:i,outline:a,phase:o}=t,s=({id:e})=>o===`orders`&&[...a?.lines??[],...a?.marches??[]].some(t=>t.units.includes(e)),c=t=>{let n=e.units.find(({id:e})=>e===t.id)?.place??t.place;return e.turn===0?t.cell?`field`:t.side===e.side?`reserve`:`off`:n===`field`&&o===`orders`?s(t)?`ordered`:`idle`:n},l=new Map,u=n.toSorted((t,n)=>Number(n.side===e.side)-Number(t.side===e.side));for(let t of u.filter(t=>t.side===e.side||e.side===null||!t.cell)){let n=T(`sengoku-place-${c(t)}`),r=t.side===e.side?n:`${e.camps[t.side]?.name}: ${n}`;l.set(r,[...l.get(r)??[],t])}return d(`div`,{class:`sengoku-roster`,children:[...l].map(([e,t])=>d(`fieldset`,{children:[d(`legend`,{children:e}),t.map(e=>d(`button`,{type:`button`,"aria-label":K(e),title:K(e),"aria-pressed":e.id===r.unit,onClick:()=>i(e.id===r.unit?{}:{unit:e.id}),children:d(it,{unit:e})},e.id))]},e))})}var ri=[`war`,`calm`,`passion`,`management`,`charisma`],X={usual:null,yes:!0,no:!1};function ii({board:e,planning:{outline:t,units:n,edit:r},onClose:i}){let s=(e,t)=>{let r=n.find(e=>e.id===t);return r?K(r):T(`sengoku-post-${e}`)};return d(h,{title:T(`sengoku-characters`),onClose:i,children:[t&&d(`p`,{class:`faint`,children:d(a,{text:T(e.turn===0?`sengoku-characters-start`:`sengoku-characters-about`)})}),t?.officers.map(({person:e,posts:t,switches:n})=>d(`div`,{class:`stack tight sengoku-person`,children:[d(ai,{person:e}),d(o,{label:T(`sengoku-post`,{name:e.name}),value:t.findIndex(({on:e})=>e),options:[...t.some(({on:e})=>e)?[]:[{value:-1,label:s(e.post,e.unit)}],...t.map(({id:e,unit:t},n)=>({value:n,label:s(e,t)}))],onChange:e=>t[e]?.edit&&r(t[e].edit)}),n.map(({id:e,on:t,edit:n})=>d(c,{label:T(`sengoku-do-${e}`),value:t,onChange:()=>n&&r(n)},e))]},e.name)),e.camps.map(({name:n,characters:r},i)=>!(t&&i===e.side)&&r.map(e=>d(`div`,{class:`stack tight sengoku-person`,children:[d(ai,{person:e}),d(`p`,{children:[n,`: `,s(e.post,e.unit)]})]},`${i} ${e.name}`)))]})}function ai({person:{name:e,roles:t,values:n}}){return d(v,{children:[d(`h3`,{children:[e,` `,d(`span`,{class:`faint`,children:t.map(e=>T(`sengoku-role-${e}`)).join(`, `)})]}),d(`p`,{class:`faint`,children:ri.map((e,t)=>`${T(`sengoku-${e}`)} ${n[t]}`).join(` · `)})]})}function oi({board:e,planning:{outline:t,edit:n},unit:r,onClose:i}){let s=r?.id??null,c=t?.conduct.find(e=>e.unit===s),l=e.units.filter(({side:t,place:n})=>t!==e.side&&n!==`destroyed`),u=Object.keys(X),f=r?T(`sengoku-unit-instructions`,{unit:G(r.id)}):T(`sengoku-army-instructions`);return d(h,{title:f,onClose:i,children:[d(`p`,{class:`faint`,children:d(a,{text:T(`sengoku-instructions-about`)})}),c?.habits.map(({habit:e,allowed:t,otherwise:r})=>d(_,{label:T(`sengoku-habit-${e}`),value:u.find(e=>X[e]===t)??`usual`,options:u.map(e=>({value:e,label:T(`sengoku-leave-${e}`,{otherwise:String(r)})})),onChange:t=>n({kind:`habit`,unit:s,habit:e,allowed:X[t]})},e)),c&&t&&d(o,{label:T(`sengoku-target`),value:c.target??``,options:[{value:``,label:T(`sengoku-quarry-usual`)},...t.quarries.map(e=>({value:e,label:T(`sengoku-quarry-${e}`)})),...l.map(e=>({value:`#${e.id}`,label:K(e)}))],onChange:e=>n({kind:`prefer`,unit:s,target:e||null})})]})}function si({board:{camps:e,turn:t,turns:n,weather:r,side:i}}){let a=t=>d(`span`,{class:`sengoku-camp sengoku-side-${t}`,children:[d(`b`,{title:T(`sengoku-score`),children:e[t]?.score}),d(`span`,{children:[e[t]?.name,` `,t===i&&d(`small`,{children:[`(`,T(`you`),`)`]})]})]});return d(`div`,{class:`sengoku-score`,children:[a(0),d(`span`,{class:`sengoku-turn`,children:[t===0?T(`sengoku-turns`,{turns:n}):T(`sengoku-turn`,{turn:t,turns:n}),d(`small`,{children:r})]}),a(1)]})}function ci({board:e,battle:t,draft:n,setDraft:r,submit:i,busy:a,sandbox:o,planning:s}){let{outline:c,undo:l,settled:f,choose:p}=s,m=t.you?.sealed??null,h=c?c.problems.length+c.lines.filter(e=>e.problems[0]).length:0,g=()=>{let t=c?.lines.length?n:e.declarations.no_orders;p({}),r(t),i(t)},_=m===null?e.turn===0?`deploy`:c?.lines.length?`seal`:`pass`:`reseal`;return d(`div`,{class:`sengoku-bar`,children:[d(`div`,{role:`status`,children:h>0&&n.trim()!==``?d(`b`,{class:`sengoku-faults`,children:T(`sengoku-faults`,{faults:h})}):e.command?d(cn,{spent:c?.spent??0,orders:e.command.orders}):d(`span`,{children:T(`sengoku-deploying`)})}),d(u,{kind:`quiet`,disabled:!l,onClick:()=>l?.(),children:T(`sengoku-undo`)}),m===n?d(`span`,{class:`stamp`,children:T(`sealed`)}):d(u,{kind:_===`pass`?`plain`:`primary`,disabled:a||!f||h>0,onClick:g,children:T(o?`sandbox-done`:`sengoku-${_}`)})]})}var li={step:380,shot:620,charge:420,blow:720,toll:650,news:700},ui=230,di=260;function ea(e){return e.kind===`step`&&e.gait===`gallop`?ui:li[e.kind]}function ta(e){return e?.effects.length?Math.max(...e.effects.map(ea)):di}function na(){return matchMedia(`(prefers-reduced-motion: reduce)`).matches}function ra(e,t){let n=e.length-1,r=(t,r,i)=>{let a=Math.max(0,Math.min(n,t)),o=r&&a>0&&!na();return{index:a,acted:o,beats:o?0:e[a]?.beats.length??0,playing:i&&a<n}},[i,a]=s(()=>r(na()?n:0,!1,!0)),{index:o,beats:c,acted:l,playing:u}=i.index>n?r(n,!1,!1):i;return k(()=>{let n=e[o];if(!n)return;let i=(e,n)=>{let r=setTimeout(()=>a(n),e/t);return()=>clearTimeout(r)},s=l?ta(n.beats[c-1]):0;if(c<n.beats.length)return i(s,e=>({...e,beats:e.beats+1}));if(u)return i(s+function(e){return Math.min(2600,500+9*e.story.length)}(n),()=>r(o+1,!0,!0))},[e,o,c,l,u,t]),{index:o,beats:c,acted:l,playing:u,show:(e,t)=>a(r(e,t,!1)),toggle(){u?a(e=>({...e,playing:!1})):o===n?a(r(0,!1,!0)):c<(e[o]?.beats.length??0)?a(e=>({...e,playing:!0})):a(r(o+1,!0,!0))}}}function Z({x:e,y:t}){return`translate(${e} ${t})`}function ia(e,t){let[n,r]=[t.x-e.x,t.y-e.y];return{transform:`${Z(e)} rotate(${Math.atan2(r,n)*180/Math.PI})`,length:Math.hypot(n,r)}}function aa(e,t){return{x:(e.x+t.x)/2,y:(e.y+t.y)/2}}function oa({poses:e},t){return e.get(t)?.west?`west`:`east`}function sa({moment:e}){return d(`g`,{children:e.past.map((t,n)=>t.kind===`step`&&d(`g`,{class:`sengoku-track ${oa(e,t.unit)} ${t.gait}`,children:[d(`circle`,{cx:t.from.x,cy:t.from.y,r:`7`}),d(`path`,{d:`M${t.from.x} ${t.from.y}L${t.to.x} ${t.to.y}`})]},n))})}function ca({moment:e}){let t=new Map;for(let n of e.past)n.kind===`toll`&&t.set(n.unit,(t.get(n.unit)??0)+n.change);return d(`g`,{children:[e.past.map((e,t)=>d(la,{effect:e},t)),[...t].map(([t,n])=>{let r=e.poses.get(t),i=r?.plight===`gone`,[a,o]=i?[-20,32]:[20,21];return r&&d(`g`,{class:`sengoku-glide`,style:{transform:`translate(${r.at.x+a}px, ${r.at.y-30}px)`},children:d(`g`,{class:`sengoku-toll ${oa(e,t)}`,children:[d(`rect`,{x:-o,y:`-14`,width:2*o,height:`28`,rx:`14`}),d(`text`,{y:`7.5`,children:[i&&`✕`,n>0?`+${n}`:`−${-n}`]})]},n)},`toll ${t}`)})]})}function la({effect:e}){if(e.kind===`shot`){let{transform:t,length:n}=ia(e.from,e.to),r=n-24;return d(`g`,{class:`sengoku-flight`,transform:t,children:[d(`path`,{class:`arc`,d:`M24 -10Q${n/2} -34 ${r} -10`}),d(`path`,{d:`M2 0l-15-7v14z`,transform:`translate(${r} -10) rotate(30)`})]})}return e.kind===`charge`?d(`g`,{transform:Z(aa(e.from,e.to)),children:d(`g`,{class:`sengoku-swords`,children:[d(`circle`,{r:`15`}),d(`path`,{d:`M-8-8L8 8M8-8L-8 8M2 8l6-6M-2 8l-6-6`})]})}):null}var ua=[0,-12,11,-5,19,-20,5];function da({moment:e,width:t}){return d(`g`,{children:e.now.map((n,r)=>{if(n.kind===`shot`){let{transform:e,length:t}=ia(n.from,n.to);return d(`g`,{transform:e,children:ua.slice(0,n.massed?7:3).map((e,n)=>d(`g`,{transform:`translate(0 ${e})`,children:d(`path`,{class:`sengoku-shaft`,d:`M-26 0H0m-7-4l7 4-7 4M-29-4l4 4-4 4`,style:{"--reach":`${t}px`,"--order":n}})},e))},r)}if(n.kind===`blow`)return d(`g`,{transform:Z(aa(n.from,n.to)),children:d(`path`,{class:`sengoku-spark`,d:`M0-34L7-12 28-22 15-3 35 8 12 10 14 33-1 14-20 29-13 6-35-3-12-9-18-28-4-14Z`})},r);let i=n.kind===`news`&&e.poses.get(n.unit)?.at;return i&&d(`g`,{transform:Z({x:Math.min(t-110,Math.max(110,i.x)),y:Math.max(70,i.y-30)}),children:d(`text`,{class:`sengoku-news`,children:T(`sengoku-news-${n.news}`)})},r)})})}function eo({frames:e},t,n){let r=new Map;for(let n of e.slice(0,t).flatMap(({beats:e})=>e.flatMap(e=>e.poses)))n.plight===`gone`?r.delete(n.unit):r.set(n.unit,n);let[i,a]=[e[t]?.beats.slice(0,n)??[],new Map];for(let e of i){a.clear();for(let t of e.poses){let e=t.bearing-(r.get(t.unit)??t).bearing;a.set(t.unit,(e+540)%360-180),r.set(t.unit,t)}}return{poses:r,turns:a,past:i.flatMap(e=>e.effects),now:i.at(-1)?.effects??[]}}function to({poses:e},{plight:t,at:n}){let r=e=>e.plight!==`gone`&&e.at.x===n.x&&e.at.y===n.y;return t===`gone`&&[...e.values()].some(r)}var no=5,ro=`translate(0px, 0px) scale(1)`;function io(e,t){let{width:n,height:r,cell:i}=e,a=e.frames[t];if(!a||a.number===null)return ro;let{poses:o,past:s}=eo(e,t,a.beats.length),c=e=>o.get(e)?.at??[],l=[...a.actors.flatMap(c),...s.flatMap(e=>`from`in e?[e.from,e.to]:c(e.unit))];if(l.length===0)return ro;let[u,d]=[l.map(({x:e})=>e),l.map(({y:e})=>e)],f=e=>Math.max(...e)-Math.min(...e)+2*i,p=Math.max(1,Math.min(n/(no*i),n/f(u),r/f(d))),m=(e,t)=>{let n=(Math.max(...e)+Math.min(...e))/2;return Math.min(0,Math.max(t-t*p,t/2-n*p))};return`translate(${m(u,n)}px, ${m(d,r)}px) scale(${p})`}function ao({scenes:e,playback:{index:t,beats:n,acted:r},speed:i,near:a}){let{width:o,height:s,frames:c}=e,[l,u]=[c[t],eo(e,t,n)],f=t===c.length-1&&e.ground_after||e.ground_before,p=D(()=>`data:image/svg+xml,${encodeURIComponent(f)}`,[f]),m=D(()=>a?io(e,t):ro,[e,t,a]);return d(`svg`,{class:r?`sengoku-theatre acted`:`sengoku-theatre`,viewBox:`0 0 ${o} ${s}`,role:`img`,"aria-label":T(`sengoku-replay-field`),style:{"--beat":`${ta(l?.beats[n-1])/i}ms`,"--aspect":o/s},children:d(`g`,{class:`sengoku-camera`,style:{transform:m},children:[d(`image`,{href:p,width:o,height:s}),d(sa,{moment:u},`tracks ${t}`),d(`g`,{children:[...u.poses.values()].sort((e,t)=>e.unit-t.unit).map(t=>d(oo,{pose:t,look:e.looks[t.look]??``,moment:u,acting:l?.actors.includes(t.unit)??!1},t.unit))}),d(ca,{moment:u},`traces ${t}`),r&&d(da,{moment:u,width:o},`${t} ${n}`)]})})}function oo({pose:e,look:t,moment:n,acting:r}){let i=n.now.find(t=>`unit`in t&&t.unit===e.unit),a=i&&`from`in i?{x:i.to.x-i.from.x,y:i.to.y-i.from.y}:{x:0,y:0};return d(`g`,{class:`sengoku-glide sengoku-actor${to(n,e)?` trampled`:``}`,"data-unit":e.unit,"data-plight":e.plight,style:{transform:`translate(${e.at.x}px, ${e.at.y}px)`},children:[r&&d(`circle`,{class:`halo`,r:`41`}),d(`g`,{class:`body`,"data-deed":i?.kind===`toll`&&i.change>0?void 0:i?.kind,style:{"--turn":`${-(n.turns.get(e.unit)??0)}deg`,"--lunge":`${a.x*.26}px ${a.y*.26}px`},dangerouslySetInnerHTML:{__html:t}}),e.plight===`gone`&&d(`path`,{class:`cross`,d:`M-20-20L20 20M20-20L-20 20`})]})}var so={en:`sengoku-replay = The turn, step by step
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
`},Q=C(`sengoku-replay-fast`,!1),$=C(`sengoku-replay-near`,matchMedia(`(max-width: 40rem)`).matches);function co({scenes:e,turn:t,picture:n,entry:r,setEntry:i}){let{frames:a}=e,o=Q.value?2:1,c=ra(a,o),{index:l,playing:f,show:p,toggle:_}=c,[v,y,b]=[a[l],a.length-1,x(null)],[S,C]=s(!1),w=x(null);A(()=>{w.current=v?.number??null,i(w.current)},[v?.number]),A(()=>{let e=a.findIndex(({number:e})=>e===r);r===null||r===w.current||e<0||(p(e,!0),b.current?.scrollIntoView({block:`nearest`}))},[r]);let E=e=>{let t={ArrowLeft:l-1,ArrowRight:l+1,Home:0,End:y}[e.key];t===void 0||e.altKey||e.ctrlKey||e.metaKey||S||(e.preventDefault(),t>=0&&t<=y&&p(t,e.key===`ArrowRight`))},D=v?.heading||T(`sengoku-replay-${l===0?`before`:`after`}`,{turn:t});return d(`section`,{class:`sengoku-player`,"aria-label":T(`sengoku-replay`),ref:b,onKeyDown:E,tabIndex:-1,children:[d(ao,{scenes:e,playback:c,speed:o,near:$.value}),d(`div`,{class:`sengoku-transport`,children:[d(u,{icon:`left`,label:T(`sengoku-replay-back`),disabled:l===0,onClick:()=>p(l-1,!1)}),d(u,{kind:`primary`,icon:f?`pause`:`play`,label:T(`sengoku-replay-${f?`pause`:l===y?`again`:`play`}`),onClick:_}),d(u,{icon:`right`,label:T(`sengoku-replay-next`),disabled:l===y,onClick:()=>p(l+1,!0)}),d(`input`,{type:`range`,max:y,value:l,"aria-label":T(`sengoku-replay-step`),"aria-valuetext":`${T(`sengoku-replay-place`,{step:l,of:y})}. ${D}`,onInput:e=>p(e.currentTarget.valueAsNumber,!1)})]}),d(`div`,{class:`card sengoku-caption`,"aria-live":f?`off`:`polite`,children:[d(`h2`,{children:D}),v?.story?d(lo,{frame:v},l):d(`p`,{class:`faint`,children:T(`sengoku-replay-hint`,{turn:t})})]}),d(`div`,{class:`row`,children:[d(g,{pressed:$.value,onClick:()=>$.set(!$.value),children:T(`sengoku-replay-near`)}),d(g,{pressed:Q.value,onClick:()=>Q.set(!Q.value),children:T(`sengoku-replay-fast`)}),d(g,{onClick:()=>C(!0),children:T(`sengoku-replay-map`)})]}),S&&d(h,{title:T(`sengoku-replay-map`),onClose:()=>C(!1),children:d(m,{svg:n})})]})}function lo({frame:{number:e,story:t,working:n}}){return d(p,{blocks:[{kind:`entry`,number:e,story:t,working:n}]})}var uo=[{en:`## The field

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
`},so,tt],es={words:{en:uo.map(({en:e})=>e).join(`
`),ru:uo.map(({ru:e})=>e).join(`
`)},Planner:function(e){let{board:t,battle:n,draft:r,sandbox:i}=e,a=ur(e),{phase:o,outline:c,chosen:l,choose:p,unit:m}=a,[h,g]=s(null),[_,v]=[x(null),x(null)],b=o===`deploy`||o===`orders`;k(()=>{o===`deploy`&&r.trim()===``&&e.suggest()},[o]),k(()=>{let e=_.current;(o===`roll`||o===`orders`)&&e&&getComputedStyle(e).position===`sticky`&&e.parentElement?.scrollIntoView()},[o]),k(()=>{let e=v.current?.getBoundingClientRect().top??0,t=_.current?.getBoundingClientRect().bottom??0;(m||l.hq)&&e<t&&scrollBy({top:e-t-8})},[l.unit,l.cell,l.hq]);let S=x(null);return k(()=>{S.current&&document.activeElement===document.body&&(S.current?.isConnected?S.current:v.current).focus({preventScroll:!0})}),d(`div`,{class:`sengoku-planner`,"data-phase":o,"aria-busy":!a.settled,onKeyDown:e=>{e.key===`Escape`&&!h&&p(l.cell?{...l,cell:void 0}:{})},onKeyUp:()=>{S.current=document.activeElement},onPointerDown:()=>{S.current=null},children:[d(si,{board:i?{...t,side:null}:t}),d(`div`,{class:`sengoku-stage`,ref:_,children:[d(rr,{board:t,planning:a}),b&&d(ci,{...e,planning:a})]}),d(`div`,{class:`sengoku-panel stack`,ref:v,tabIndex:-1,children:[!i&&d(dn,{board:t,planning:a,sealed:n.you?.sealed===r}),t.declarations.accept&&!i&&d(y,{tone:`seal`,children:[d(`p`,{children:T(`sengoku-enemy-concedes`)}),d(u,{onClick:()=>e.submit(t.declarations.accept??``),children:T(`sengoku-accept`)})]}),t.side!==null&&t.camps[t.side]?.conceding&&d(y,{children:T(`sengoku-conceding`)}),l.hq&&d(y,{children:T(`sengoku-place-hq`)}),m&&l.cell&&d(tn,{board:t,planning:a,unit:m,cell:l.cell}),m&&!l.cell&&d(`section`,{class:`card stack sengoku-unit`,"aria-label":T(`sengoku-chosen`),children:[d(lt,{board:t,unit:m,onClose:()=>p({})}),d(or,{planning:a,unit:m}),d(ut,{board:t,planning:a,unit:m}),a.focus&&d(`div`,{class:`row`,children:[d(u,{onClick:()=>g(`unit`),children:T(`sengoku-instructions`)}),d(u,{onClick:()=>g(`characters`),children:T(`sengoku-characters`)})]})]}),t.command&&o===`roll`&&d(an,{command:t.command,...e}),t.command&&o===`orders`&&!m&&!i&&d(on,{command:t.command,...e}),d(w,{problems:a.problems}),b&&c&&d(ei,{planning:a,outline:c}),d(f,{title:T(t.side===null?`sengoku-armies`:`sengoku-army`),children:[d(ni,{board:t,planning:a}),d(`div`,{class:`row`,children:[o===`deploy`&&d(u,{onClick:()=>p({hq:!l.hq}),children:T(`sengoku-move-hq`)}),d(u,{onClick:()=>g(`characters`),children:T(`sengoku-characters`)}),b&&d(u,{onClick:()=>g(`army`),children:T(`sengoku-army-instructions`)}),d(er,{board:t}),t.side!==null&&!i&&d(u,{kind:`quiet`,onClick:()=>g(`concession`),children:T(`sengoku-give-up`)})]})]})]}),h===`characters`&&d(ii,{board:t,planning:a,onClose:()=>g(null)}),(h===`army`||h===`unit`)&&d(oi,{board:t,planning:a,unit:h===`unit`?m:void 0,onClose:()=>g(null)}),h===`concession`&&d(ln,{...e,onClose:()=>g(null)})]})},Player:function(e){return e.scenes.frames.length>1?d(co,{...e}):d(m,{svg:e.picture})},calculators:nt};export{es as default};
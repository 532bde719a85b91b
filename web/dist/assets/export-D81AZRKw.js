import{At as e,Jt as t,Pn as n,Ut as r,cn as i,ft as a,in as o,vn as s,wt as c}from"./index-CMf1eP1o.js";function l({what:a,label:s,session:l,desk:u}){let{run:d,busy:f,problems:p}=o(),m=async()=>{let e=await i.download(l.token,a),n=a===`chronicle`?`html`:e.type===`application/json`?`json`:`gunbai`;t(`${u.battle.title}.${n}`,e)};return r(n,{children:[r(`div`,{class:`row`,children:r(c,{icon:`save`,disabled:f,onClick:()=>d(m),children:s})}),r(e,{problems:p})]})}var u={Component:function(e){let{battle:t}=e.desk,i=t.finished?`lapsed`:a(t)?`all`:t.you?`own`:`none`;return r(n,{children:[r(`h3`,{children:s(`export-chronicle`)}),r(`p`,{children:[s(`export-chronicle-about`),` `,s(`export-chronicle-secrets`,{secrets:i})]}),r(l,{what:`chronicle`,label:s(`export-chronicle-save`),...e}),r(`h3`,{children:s(`export-file`)}),r(`p`,{children:s(`export-file-about`,{secrets:i})}),r(l,{what:`export`,label:s(`export-file-save`),...e})]})},words:{en:`export-chronicle = The chronicle
export-chronicle-about = Every turn with its picture, on one page that opens anywhere, even with no internet.
export-chronicle-secrets = { $secrets ->
        [all] Until the battle ends, your copy shows everyone's secrets.
        [own] Until the battle ends, your copy shows your secrets.
        [none] It shows nobody's secrets until the battle ends.
       *[lapsed] Now that the battle is over, it hides nothing.
    }
export-chronicle-save = Save the chronicle
export-file = The battle file
export-file-about = { $secrets ->
        [all] The whole battle, to play on with the command line or on another server. It holds every secret and fixes
            every coming roll, so keep it to yourself.
        [lapsed] The whole battle, with every decision and roll. Anyone can check it with “gunbai verify”, or open it on
            another server.
       *[own] Until the battle ends you get only the reports and pictures that you have been shown, as JSON. Afterwards
            you can save the whole battle.
    }
export-file-save = Save the file
`,ru:`export-chronicle = Хроника
export-chronicle-about = Все ходы с картами на одной странице, которая откроется где угодно, даже без интернета.
export-chronicle-secrets = { $secrets ->
        [all] До конца битвы в вашей копии видны тайны всех сторон.
        [own] До конца битвы в вашей копии видны ваши тайны.
        [none] До конца битвы ничьих тайн в ней нет.
       *[lapsed] Битва окончена, так что в ней ничего не скрыто.
    }
export-chronicle-save = Сохранить хронику
export-file = Файл битвы
export-file-about = { $secrets ->
        [all] Вся битва: её можно доиграть в командной строке или на другом сервере. В файле все тайны и зерно будущих
            бросков, поэтому никому его не показывайте.
        [lapsed] Вся битва, с каждым решением и броском. Любой может проверить её командой «gunbai verify» или открыть на
            другом сервере.
       *[own] До конца битвы в файл (JSON) попадут только отчёты и карты, которые вы видели. Потом можно будет сохранить
            всю битву.
    }
export-file-save = Сохранить файл
`}};export{l as Download,u as default};
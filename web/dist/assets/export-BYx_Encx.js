import{Fn as e,Tt as t,Wt as n,Yt as r,an as i,jt as a,ln as o,pt as s,yn as c}from"./index-CHfj0Lru.js";function l({what:s,label:c,session:l,desk:u}){let{run:d,busy:f,problems:p}=i(),m=async()=>{let e=await o.download(l.token,s),t=s===`chronicle`?`html`:e.type===`application/json`?`json`:`gunbai`;r(`${u.battle.title}.${t}`,e)};return n(e,{children:[n(`div`,{class:`row`,children:n(t,{icon:`save`,disabled:f,onClick:()=>d(m),children:c})}),n(a,{problems:p})]})}var u={Component:function(t){let{battle:r}=t.desk,i=r.finished?`lapsed`:s(r)?`all`:r.you?`own`:`none`;return n(e,{children:[n(`h3`,{children:c(`export-chronicle`)}),n(`p`,{children:[c(`export-chronicle-about`),` `,c(`export-chronicle-secrets`,{secrets:i})]}),n(l,{what:`chronicle`,label:c(`export-chronicle-save`),...t}),n(`h3`,{children:c(`export-file`)}),n(`p`,{children:c(`export-file-about`,{secrets:i})}),n(l,{what:`export`,label:c(`export-file-save`),...t})]})},words:{en:`export-chronicle = The chronicle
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
       *[lapsed] Битва окончена, так что тайн больше нет.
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
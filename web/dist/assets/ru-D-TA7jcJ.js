import{Dt as e,Nn as t,Ot as n,Pn as r,Tt as i,Wt as a,yn as o}from"./index-CHfj0Lru.js";var s=(e=>(e[e.Border=-1]=`Border`,e[e.Data=0]=`Data`,e[e.Function=1]=`Function`,e[e.Position=2]=`Position`,e[e.Timing=3]=`Timing`,e[e.Alignment=4]=`Alignment`,e))(s||{}),c=[0,1],l=[1,0],u=[2,3],d=[3,2],f={L:c,M:l,Q:u,H:d},p=/^\d*$/,m=/^[A-Z0-9 $%*+./:-]*$/,h=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:`,g=1,_=40,v=3,y=3,b=40,x=10,S=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],C=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],w=class{constructor(e,t,n,r){if(this.version=e,this.ecc=t,e<g||e>_)throw RangeError(`Version value out of range`);if(r<-1||r>7)throw RangeError(`Mask value out of range`);this.size=e*4+17;let i=Array.from({length:this.size}).fill(!1);for(let e=0;e<this.size;e++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),r===-1){let e=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let n=this.getPenaltyScore();n<e&&(r=t,e=n),this.applyMask(t)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,t){return e>=0&&e<this.size&&t>=0&&t<this.size&&this.modules[t][e]}drawFunctionPatterns(){for(let e=0;e<this.size;e++)this.setFunctionModule(6,e,e%2==0,s.Timing),this.setFunctionModule(e,6,e%2==0,s.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),t=e.length;for(let n=0;n<t;n++)for(let r=0;r<t;r++)n===0&&r===0||n===0&&r===t-1||n===t-1&&r===0||this.drawAlignmentPattern(e[n],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let t=this.ecc[1]<<3|e,n=t;for(let e=0;e<10;e++)n=n<<1^(n>>>9)*1335;let r=(t<<10|n)^21522;for(let e=0;e<=5;e++)this.setFunctionModule(8,e,E(r,e));this.setFunctionModule(8,7,E(r,6)),this.setFunctionModule(8,8,E(r,7)),this.setFunctionModule(7,8,E(r,8));for(let e=9;e<15;e++)this.setFunctionModule(14-e,8,E(r,e));for(let e=0;e<8;e++)this.setFunctionModule(this.size-1-e,8,E(r,e));for(let e=8;e<15;e++)this.setFunctionModule(8,this.size-15+e,E(r,e));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let t=0;t<12;t++)e=e<<1^(e>>>11)*7973;let t=this.version<<12|e;for(let e=0;e<18;e++){let n=E(t,e),r=this.size-11+e%3,i=Math.floor(e/3);this.setFunctionModule(r,i,n),this.setFunctionModule(i,r,n)}}drawFinderPattern(e,t){for(let n=-4;n<=4;n++)for(let r=-4;r<=4;r++){let i=Math.max(Math.abs(r),Math.abs(n)),a=e+r,o=t+n;a>=0&&a<this.size&&o>=0&&o<this.size&&this.setFunctionModule(a,o,i!==2&&i!==4,s.Position)}}drawAlignmentPattern(e,t){for(let n=-2;n<=2;n++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,t+n,Math.max(Math.abs(r),Math.abs(n))!==1,s.Alignment)}setFunctionModule(e,t,n,r=s.Function){this.modules[t][e]=n,this.types[t][e]=r}addEccAndInterleave(e){let t=this.version,n=this.ecc;if(e.length!==B(t,n))throw RangeError(`Invalid argument`);let r=C[n[0]][t],i=S[n[0]][t],a=Math.floor(z(t)/8),o=r-a%r,s=Math.floor(a/r),c=[],l=V(i);for(let t=0,n=0;t<r;t++){let r=e.slice(n,n+s-i+(t<o?0:1));n+=r.length;let a=H(r,l);t<o&&r.push(0),c.push(r.concat(a))}let u=[];for(let e=0;e<c[0].length;e++)c.forEach((t,n)=>{(e!==s-i||n>=o)&&u.push(t[e])});return u}drawCodewords(e){if(e.length!==Math.floor(z(this.version)/8))throw RangeError(`Invalid argument`);let t=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let r=0;r<this.size;r++)for(let i=0;i<2;i++){let a=n-i,o=n+1&2?r:this.size-1-r;!this.types[o][a]&&t<e.length*8&&(this.modules[o][a]=E(e[t>>>3],7-(t&7)),t++)}}}applyMask(e){if(e<0||e>7)throw RangeError(`Mask value out of range`);for(let t=0;t<this.size;t++)for(let n=0;n<this.size;n++){let r;switch(e){case 0:r=(n+t)%2==0;break;case 1:r=t%2==0;break;case 2:r=n%3==0;break;case 3:r=(n+t)%3==0;break;case 4:r=(Math.floor(n/3)+Math.floor(t/2))%2==0;break;case 5:r=n*t%2+n*t%3==0;break;case 6:r=(n*t%2+n*t%3)%2==0;break;case 7:r=((n+t)%2+n*t%3)%2==0;break;default:throw Error(`Unreachable`)}!this.types[t][n]&&r&&(this.modules[t][n]=!this.modules[t][n])}}getPenaltyScore(){let e=0;for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[t][a]===n?++r===5?e+=v:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*b),n=this.modules[t][a],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*b}for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[a][t]===n?++r===5?e+=v:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*b),n=this.modules[a][t],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*b}for(let t=0;t<this.size-1;t++)for(let n=0;n<this.size-1;n++){let r=this.modules[t][n];r===this.modules[t][n+1]&&r===this.modules[t+1][n]&&r===this.modules[t+1][n+1]&&(e+=y)}let t=0;for(let e of this.modules)t=e.reduce((e,t)=>e+ +!!t,t);let n=this.size*this.size,r=Math.ceil(Math.abs(t*20-n*10)/n)-1;return e+=r*x}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,t=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let r=this.size-7;n.length<e;r-=t)n.splice(1,0,r);return n}}finderPenaltyCountPatterns(e){let t=e[1],n=t>0&&e[2]===t&&e[3]===t*3&&e[4]===t&&e[5]===t;return(n&&e[0]>=t*4&&e[6]>=t?1:0)+(n&&e[6]>=t*4&&e[0]>=t?1:0)}finderPenaltyTerminateAndCount(e,t,n){return e&&(this.finderPenaltyAddHistory(t,n),t=0),t+=this.size,this.finderPenaltyAddHistory(t,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,t){t[0]===0&&(e+=this.size),t.pop(),t.unshift(e)}};function T(e,t,n){if(t<0||t>31||e>>>t)throw RangeError(`Value out of range`);for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function E(e,t){return!!(e>>>t&1)}var D=class{constructor(e,t,n){if(this.mode=e,this.numChars=t,this.bitData=n,t<0)throw RangeError(`Invalid argument`);this.bitData=n.slice()}getData(){return this.bitData.slice()}},O=[1,10,12,14],k=[2,9,11,13],A=[4,8,16,16];function j(e,t){return e[Math.floor((t+7)/17)+1]}function M(e){let t=[];for(let n of e)T(n,8,t);return new D(A,e.length,t)}function N(e){if(!F(e))throw RangeError(`String contains non-numeric characters`);let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);T(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new D(O,e.length,t)}function P(e){if(!I(e))throw RangeError(`String contains unencodable characters in alphanumeric mode`);let t=[],n=0;for(;n+2<=e.length;n+=2){let r=h.indexOf(e.charAt(n))*45;r+=h.indexOf(e.charAt(n+1)),T(r,11,t)}return n<e.length&&T(h.indexOf(e.charAt(n)),6,t),new D(k,e.length,t)}function F(e){return p.test(e)}function I(e){return m.test(e)}function L(e,t){let n=0;for(let r of e){let e=j(r.mode,t);if(r.numChars>=1<<e)return 1/0;n+=4+e+r.bitData.length}return n}function R(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)===`%`?(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2):t.push(e.charCodeAt(n));return t}function z(e){if(e<g||e>_)throw RangeError(`Version number out of range`);let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function B(e,t){return Math.floor(z(e)/8)-S[t[0]][e]*C[t[0]][e]}function V(e){if(e<1||e>255)throw RangeError(`Degree out of range`);let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let e=0;e<t.length;e++)t[e]=U(t[e],n),e+1<t.length&&(t[e]^=t[e+1]);n=U(n,2)}return t}function H(e,t){let n=t.map(e=>0);for(let r of e){let e=r^n.shift();n.push(0),t.forEach((t,r)=>n[r]^=U(t,e))}return n}function U(e,t){if(e>>>8||t>>>8)throw RangeError(`Byte out of range`);let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function W(e,t,n=1,r=40,i=-1,a=!0){if(!(g<=n&&n<=r&&r<=_)||i<-1||i>7)throw RangeError(`Invalid value`);let o,s;for(o=n;;o++){let n=B(o,t)*8,i=L(e,o);if(i<=n){s=i;break}if(o>=r)throw RangeError(`Data too long`)}for(let e of[l,u,d])a&&s<=B(o,e)*8&&(t=e);let c=[];for(let t of e){T(t.mode[0],4,c),T(t.numChars,j(t.mode,o),c);for(let e of t.getData())c.push(e)}let f=B(o,t)*8;T(0,Math.min(4,f-c.length),c),T(0,(8-c.length%8)%8,c);for(let e=236;c.length<f;e^=253)T(e,8,c);let p=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((e,t)=>p[t>>>3]|=e<<7-(t&7)),new w(o,t,p,i)}function G(e,t){let{ecc:n=`L`,boostEcc:r=!1,minVersion:i=1,maxVersion:a=40,maskPattern:o=-1,border:s=1}=t||{},c=typeof e==`string`?e===``?[]:F(e)?[N(e)]:I(e)?[P(e)]:[M(R(e))]:Array.isArray(e)?[M(e)]:void 0;if(!c)throw Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let l=W(c,f[n],i,a,o,r),u=K({version:l.version,maskPattern:l.mask,size:l.size,data:l.modules,types:l.types},s);return t?.invert&&(u.data=u.data.map(e=>e.map(e=>!e))),t?.onEncoded?.(u),u}function K(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(e=>{for(let n=0;n<t;n++)e.unshift(!1),e.push(!1)});for(let n=0;n<t;n++)e.data.unshift(Array.from({length:r},e=>!1)),e.data.push(Array.from({length:r},e=>!1));let i=s.Border;e.types.forEach(e=>{for(let n=0;n<t;n++)e.unshift(i),e.push(i)});for(let n=0;n<t;n++)e.types.unshift(Array.from({length:r},e=>i)),e.types.push(Array.from({length:r},e=>i));return e}function q({text:e}){let{data:t,size:n}=G(e,{ecc:`M`,border:4}),r=t.flatMap((e,t)=>e.map((e,n)=>e?`M${n} ${t}h1v1h-1z`:``)).join(``);return a(`svg`,{class:`qr`,viewBox:`0 0 ${n} ${n}`,role:`img`,"aria-label":o(`qr-code`),children:a(`path`,{d:r})})}var J=3e3;function Y(){let[e,n]=t(0);return r(()=>{let e=setInterval(()=>document.hidden||n(Date.now()),J);return()=>clearInterval(e)},[]),e}function X({channel:t,name:n,onLeave:r}){let{service:s,title:c,trouble:l}=t,u=n??[o(`service-${s}`),c].filter(Boolean).join(` · `);return a(`li`,{children:[a(`div`,{children:[a(`b`,{children:u}),` `,a(e,{tone:l?`bad`:`good`,children:o(`channel-${l??`working`}`)}),l&&a(`p`,{class:`faint`,children:o(`channel-${l}-about`,{service:s})})]}),a(i,{kind:`quiet`,icon:`close`,label:o(`channel-leave`,{name:u}),onClick:r})]})}function Z({joining:e,service:t,isGroup:r}){return a(`div`,{class:`notice stack`,children:[a(`p`,{children:o(r?`joining-group`:`joining-chat`,{service:t})}),a(`div`,{class:`row`,children:[a(`a`,{class:`button primary`,href:e.url,target:`_blank`,rel:`noreferrer`,children:o(`joining-open`,{name:o(`service-${t}`)})}),a(n,{text:e.message,children:o(`joining-copy`)})]}),a(`div`,{class:`on-desktop`,children:a(q,{text:e.url})}),a(`p`,{class:`faint`,children:[o(`joining-by-hand`),` `,a(`code`,{children:e.message})]})]})}var Q=`person-about = This one link holds all your battles, scenarios and armies. Save it somewhere safe: it brings them back on any device,
    even if this browser forgets everything. Whoever has it can play for you.
person-show = Show the QR code
person-hide = Hide the QR code
person-replace-about = The old link stops working at once, and your chats and other devices are disconnected. If a stranger
    has opened it, also replace your link in each battle, on its Links page.
person-replaced-about = Your personal link was replaced on another device, so this browser has been given one of its own. To
    have one list everywhere again, open the new link here.
person-replaced-seen = I see
qr-code = QR code of the link
arrival = It holds { $battles ->
        [0] no battles yet
        [one] one battle
       *[other] { $battles } battles
    }.
arrival-warning = Open it only if it is your own: its holder will see every battle that you play in this browser.
arrival-merges = The battles and scenarios of this browser will be added to it. Open it only if it is your own: its holder
    will be able to play for you.
arrival-open = It is mine: open it here
paste-link = Have a link from elsewhere?
paste-link-label = Paste a personal link or a battle's link
paste-link-open = Open

service-telegram = Telegram
service-vk = VK
service-discord = Discord
service-push = A browser
this-device = This device
channels-about = Gunbai will tell you when it is your move in any of your battles, and when a deadline is near. { $chats ->
        [0] { "" }
       *[other] In a messenger you can also play the whole battle.
    }
channel-working = On
channel-blocked = Cut off
channel-failing = Not getting through
channel-blocked-about = { $service ->
        [push] The browser has ended its subscription. Turn notifications on there again.
        [discord] The webhook has been deleted. Add a new one.
       *[other] The bot is blocked or removed. Let it back and write to it.
    }
channel-failing-about = The service is out of reach or refuses messages. Gunbai keeps trying, and you can play here meanwhile.
channel-leave = Turn off: { $name }
push-on = Notify this device
push-insecure = A browser gives notifications only to a site with HTTPS, which this server lacks.
push-install = On an iPhone or iPad, copy your personal link and choose Share, then Add to Home Screen. Open Gunbai from
    there, paste the link on its Personal link page, and turn notifications on.
push-unsupported = This browser has no notifications. If the page is open inside another app, open it in Chrome, Safari or
    Firefox.
push-denied = Notifications are forbidden for this site. Allow them in the browser's site settings.
push-refused = The browser did not turn notifications on. They do not work in a private window.
notify-elsewhere = To play on another device too:
joining-chat = { $service ->
        [vk] Open the bot, and press Start or write anything.
       *[other] Open the bot and press Start.
    } The link works once, and is for you alone.
joining-group = { $service ->
        [vk] On the bot's page choose “Add to chat”. Then mention the bot there, followed by the message below.
       *[other] Open the link and choose your group.
    }
joining-open = Open { $name }
joining-copy = Copy the message
joining-by-hand = Sending the bot this message does the same:

broadcast-about = A group gets each turn's public report and map. Nothing secret goes there, and no orders are taken there.
broadcast-group = { $service ->
        [vk] A VK chat
       *[other] A Telegram group
    }
broadcast-webhook = A Discord webhook's address
broadcast-add = Add the webhook
broadcast-players = How the players are told of their move
broadcast-unreached = No notifications
`,$=`person-about = В этой ссылке — все ваши битвы, сценарии и армии. Сохраните её в надёжном месте: она вернёт их на любом устройстве,
    даже если этот браузер всё забудет. У кого она есть, тот может играть за вас.
person-show = Показать QR-код
person-hide = Скрыть QR-код
person-replace-about = Старая ссылка сразу перестанет работать, а ваши чаты и другие устройства отключатся. Если её открывал
    посторонний, замените ещё и свою ссылку в каждой битве, на странице «Ссылки».
person-replaced-about = Вашу личную ссылку заменили на другом устройстве, поэтому у этого браузера теперь своя. Чтобы список
    снова стал общим, откройте здесь новую ссылку.
person-replaced-seen = Понятно
qr-code = QR-код ссылки
arrival = { $battles ->
        [0] Битв в ней пока нет
        [one] В ней { $battles } битва
        [few] В ней { $battles } битвы
       *[other] В ней { $battles } битв
    }.
arrival-warning = Открывайте, только если она ваша: её владелец увидит все битвы, которые вы будете играть в этом браузере.
arrival-merges = К ней добавятся битвы и сценарии из этого браузера. Открывайте, только если она ваша: её владелец сможет
    играть за вас.
arrival-open = Она моя, открыть здесь
paste-link = Уже есть ссылка?
paste-link-label = Вставьте личную ссылку или ссылку на битву
paste-link-open = Открыть

service-telegram = Telegram
service-vk = ВКонтакте
service-discord = Discord
service-push = Браузер
this-device = Это устройство
channels-about = Gunbai сообщит, когда в любой из ваших битв настанет ваш ход и когда подойдёт срок. { $chats ->
        [0] { "" }
       *[other] В мессенджере можно и сыграть всю битву.
    }
channel-working = Включено
channel-blocked = Отключено
channel-failing = Не доходит
channel-blocked-about = { $service ->
        [push] Браузер отменил подписку. Включите в нём уведомления заново.
        [discord] Вебхук удалён. Добавьте новый.
       *[other] Бота заблокировали или исключили. Верните его и напишите ему.
    }
channel-failing-about = Служба недоступна или не принимает сообщения. Gunbai пробует снова, а играть пока можно здесь.
channel-leave = Отключить: { $name }
push-on = На это устройство
push-insecure = Браузер показывает уведомления только с сайтов с HTTPS, а у этого сервера его нет.
push-install = На iPhone и iPad скопируйте личную ссылку и нажмите «Поделиться», затем «На экран „Домой“». Откройте Gunbai
    оттуда, вставьте ссылку на странице «Личная ссылка» и включите уведомления.
push-unsupported = В этом браузере нет уведомлений. Если страница открыта внутри другого приложения, откройте её в Chrome,
    Safari или Firefox.
push-denied = Уведомления для этого сайта запрещены. Разрешите их в настройках сайта в браузере.
push-refused = Браузер не включил уведомления. В приватном окне они не работают.
notify-elsewhere = Чтобы играть и с другого устройства:
joining-chat = { $service ->
        [vk] Откройте бота и нажмите «Начать» или напишите что угодно.
       *[other] Откройте бота и нажмите «Запустить».
    } Ссылка одноразовая и только для вас.
joining-group = { $service ->
        [vk] На странице бота выберите «Добавить в чат». Потом упомяните там бота и следом вставьте сообщение, что ниже.
       *[other] Откройте ссылку и выберите свою группу.
    }
joining-open = Открыть { $name }
joining-copy = Скопировать сообщение
joining-by-hand = Вместо ссылки можно отправить боту такое сообщение:

broadcast-about = В группу приходят открытый отчёт и карта каждого хода. Тайны туда не попадают, и приказы там не принимаются.
broadcast-group = { $service ->
        [vk] Чат ВКонтакте
       *[other] Группа в Telegram
    }
broadcast-webhook = Адрес вебхука Discord
broadcast-add = Добавить вебхук
broadcast-players = Как игроки узнают о своём ходе
broadcast-unreached = Без уведомлений
`;export{Y as a,Z as i,Q as n,q as o,X as r,$ as t};
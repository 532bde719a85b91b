const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/d20-Bi_njYu8.js","assets/kit-D0I8adJR.js","assets/odds-BE9zw-xS.js","assets/unit-vDIvj4Dh.js","assets/d20-w8r5VU2h.css","assets/ring-DFxPHtZq.js","assets/ring-miq4hK2k.css","assets/sengoku-BTWuVgRO.js","assets/ground-LF8jVA5H.js","assets/sengoku-Va8R8yTu.css","assets/forum-De5LLOGx.js","assets/forum-BdxtLila.css","assets/override-DgE9qIJs.js","assets/ruling-BbLoSH7a.js","assets/style-BBD0LNTs.css","assets/act-_JK5RtGV.js","assets/rewind-zKKEbeMa.js","assets/audit-BfePAhqn.js","assets/delete-CsCh2a0r.js","assets/export-CsuXykHr.js","assets/sandbox-Bika2Zwh.js","assets/sandbox-DtChBppX.css","assets/editor-YV-yCPzF.js","assets/work-DKTOZyaC.js","assets/editor-C0CTKVs4.css","assets/lab-CGsUWXse.js","assets/lab-CQrwREhP.css"])))=>i.map(i=>d[i]);
var e,t,n,r,i,a,o,s,c,l,u,d,f=Symbol.for(`pv`),p={},m=[],h=/^m(i|n|o|s|text|space)$/,g=Array.isArray,_=m.slice,v=Object.assign;function y(e){e&&e.parentNode&&e.remove()}function b(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:f,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function x(e){return e.children}function S(e,t){this.props=e,this.context=t,this.__g=0}function ee(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ee(e.__,e.__i+1)}function C(t){(8&t.__g||(t.__g|=8,r.push(t),a++))&&i==e.debounceRendering||((i=e.debounceRendering)||queueMicrotask)(w)}function w(){try{for(var t,n,s,c,l,u,d,p=1;r.length;)if(e.__k&&e.__k(),r.length>p&&r.sort(o),t=r.shift(),p=r.length,t&&8&t.__g&&(l=t.__P)&&(c=(n=t.__v).__e,u=[],d=[],(s=v({constructor:f},n)).__v=n.__v+1,e.vnode&&e.vnode(s),se(l,s,n,t.__n,l.namespaceURI,32&n.__u?[c]:null,u,c||ee(n),32&n.__u,d),s.__v=n.__v,s.__.__k[s.__i]=s,ue(u,s,d),n.__=n.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(a=r.length)&&(i||queueMicrotask)(w)}}function te(e,t,n,r,i,a,o,s,c,l,u){var d,f,h,_,v,y,b,x=r.__k||m;for(g(t)||(t=[t]),c=T(n,t,x,c,y=t.length),d=0;d<y;d++)(h=n.__k[d])!=null&&(f=~h.__i&&x[h.__i]||p,h.__i=d,b=se(e,h,f,i,a,o,s,c,l,u),_=h.__e,(f.ref!=h.ref||8&f.__u)&&(f.ref&&E(f.ref,null,h,f),h.ref&&u.push(h.ref,h.__c||_,h)),v||=_,!(4&h.__u)||h.__v&&c&&c==f.__e&&typeof h.type==`function`?typeof h.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=ne(h,c,e,!f.__v),f.__&&(f.__=f.__e=null),h.__u&=-21);return n.__e=v,c}function T(e,t,n,r,i){var a,o,s,c,l,u,d,p,m,h=n.length,_=h,v=0,y=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=b(null,o):g(o)?o=S[a]=b(x,{children:o}):o.constructor===f&&o.__b?o=S[a]=b(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=re(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,y=1)):(~l||(i>h?v--:i<h&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(y){for(u=[],d=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,d[a]=v+1}for(v=u.length;a--;)d[a]&&(d[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<h;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ee(s)),fe(s,s));return r}function ne(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=ne(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ee(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function re(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function ie(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ae(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ie(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ie(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=oe(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function oe(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[s]==null)n[s]=l++;else if(n[s]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function se(t,n,r,i,a,o,s,c,l,u){var d,p,h,g,_,b,C,w,T,ne,re,ie,ae,oe,se,ue,E,D,O=n.type;if(n.constructor!==f)return null;128&r.__u&&(l=32&r.__u,d=r.__c.__z)&&(n.__u|=l,p=o=[],d.nodeType==8?c=ce(d,o):o.push(d),c=o[0]||c),(d=e.__b)&&d(n);e:if(typeof O==`function`){h=s.length;try{if(w=n.props,T=(d=O.prototype)&&d.render,ne=(d=O.contextType)&&i[d.__c],re=d?ne?ne.props.value:d.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(T?n.__c=g=new O(w,re):(n.__c=g=new S(w,re),g.constructor=O,g.render=pe),ne&&ne.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),T&&(g.__s||(g.__s=g.state),O.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=v({},g.__s)),v(g.__s,O.getDerivedStateFromProps(w,g.__s)))),_=g.props,b=g.state,g.__v=n,r.__c){if(w!==_&&T&&!O.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(w,re),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(w,g.__s,re)){n.__v!=r.__v&&(g.props=w,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),m.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=ee(r);break e}g.componentWillUpdate&&g.componentWillUpdate(w,g.__s,re),T&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(_,b,C)})}else T&&!O.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),T&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=re,g.props=w,g.__P=t,g.__g&=-5,ie=e.__r,ae=T?1:25;do g.__g&=-9,ie&&ie(n),d=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--ae);T&&(m.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=v({},i,g.getChildContext())),T&&r.__c&&g.getSnapshotBeforeUpdate&&(C=g.getSnapshotBeforeUpdate(_,b)),oe=d&&d.type===x&&d.key==null?d.props.children:d,w.__P&&(d=c,a=(t=w.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&fe(e,e)}),r.__k=null),c=r.__k&&ee(r,0)),c=te(t,oe,n,r,i,a,o,s,c,l,u),w.__P&&(n.__e=null,c=d),n.__u&=-161,p&&p.some(y),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(E=o.indexOf(c||void 0))||(E=o.length);(D=o[E-1])&&D.nodeType==8;)E--;for(;E<o.length;E++)if(D=o[E]){if(o[E]=null,se){if(D==ue)break}else{if(D.nodeType!=8)break;D.data.startsWith(`$s`)&&(ue=ce(se=D))}}}if(!se){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;se=c}(d=ce(se=n.__c.__z||(n.__c.__z=se)))?(n.__e=se,c=d):n.__e=c,c&&=c.nextSibling}else o&&o.some(y)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||le(n),(d=r.__c)&&d.__v!=n&&((n.__c=d).__v=n),e.__e(t,n,r)}}else c=n.__e=de(r.__e,n,r,i,a,o,s,l,u,t);return(d=e.diffed)&&d(n),c}function ce(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function le(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(le))}function ue(t,n,r){for(var i=0;i<r.length;)E(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function de(t,n,r,i,a,o,s,c,l,u){var d,f,m,g,v,b,x,S,C=r.props||p,w=n.props,T=n.type;if(T==`svg`?a=`http://www.w3.org/2000/svg`:T==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((v=o[d])&&(T?v.localName==T:v.nodeType==3)){t=v,o[d]=null;break}}if(!t){if(S=u.ownerDocument||document,!T)return S.createTextNode(w);t=S.createElementNS(a,T,w.is?w:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(T){if(u=T==`template`&&t.content||t,o=T==`textarea`&&w.defaultValue!=null?null:o&&_.call(u.childNodes),!c&&o)for(C={},d=0;d<t.attributes.length;d++)C[(v=t.attributes[d]).name]=v.value;for(d in C)v=C[d],d==`dangerouslySetInnerHTML`?m=v:d==`children`||d in w||d==`value`&&`defaultValue`in w||d==`checked`&&`defaultChecked`in w||ae(t,d,null,v,a);for(d in w)v=w[d],d==`children`?g=v:d==`dangerouslySetInnerHTML`?f=v:d==`value`?b=v:d==`checked`?x=v:c&&typeof v!=`function`||C[d]===v||ae(t,d,v,C[d],a);f?(c||m&&(f.__html==m.__html||f.__html==t.innerHTML)||(t.innerHTML=f.__html),n.__k=[]):(m&&(t.textContent=``),(T==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&h.test(T))&&(a=`http://www.w3.org/1999/xhtml`),te(u,g,n,r,i,a,o,s,o?o[0]:r.__k&&ee(r,0),c,l),o&&o.some(y)),c&&T!=`textarea`||(d=`value`,T==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(T!=`progress`||b)||ae(t,d,b,C[d],a),d=`checked`,x!=null&&x!=t[d]&&ae(t,d,x,C[d],a))}else C===w||c&&t.data==w||(t.data=w);return t}function E(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function fe(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||E(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&fe(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=ce(i,o=[]))&&(i==t.__e&&o.some(y),y(a),y(i)),y(t.__e)),t.__e=t.__c=t.__=null}function pe(e,t,n){return this.constructor(e,n)}function D(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,C(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+d++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}e={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},t=0,n=function(e){return e!=null&&e.constructor===f},S.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=v({},this.state)),typeof e==`function`&&(e=e(v({},n),this.props)),e&&(v(n,e),this.__v&&(t&&this.__k.push(t),C(this)))},S.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),C(this))},S.prototype.render=x,r=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={},d=0;var O,k,me,he=Object.is,ge=0,_e=[],et=[],A=e,tt=A.__r,nt=A.diffed,rt=A.__c,it=A.unmount;function at(e){var t=O++;A.__h&&A.__h(k,t,ge||e),ge=0;var n=k.__H||(k.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function j(e){return ge=1,ot(tn,e)}function ot(e,t,n){var r,i=at(2);return i.t=e,i.__c||(i.__=[n?n(t):tn(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);he(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=k,k.__f||(k.__f=!0,k.shouldComponentUpdate=(r=k.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,he(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function M(e,t){var n=at(3);!A.__s&&en(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,k.__H.__h.push(n))}function st(e,t){var n=at(4);!A.__s&&en(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,k.__h.push(n))}function N(e){return ge=5,ct(function(){return{current:e}},[])}function ct(e,t){var n=at(7);return en(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function lt(e){var t=k.context[e.__c],n=at(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(k)),t.props.value):e.__}function ut(){for(var e=at(11),t=k.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function dt(e){for(var t,n=[],r=function(){try{gt(t)}catch(r){e?A.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=et.shift();)r();et=n}function ft(){var e;do for(dt(1);e=_e.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(gt),t.__h.some(_t),t.__h=[]}catch(n){t.__h=[],A.__e(n,e.__v)}}while(et.length)}A.__k=dt,A.__r=function(e){tt&&tt(e);var t=e.__c,n=t.__H;n&&(k==t?t.__h=[]:(n.__h.some(gt),n.__h.some(_t)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),k=t,O=0},A.diffed=function(e){nt&&nt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ht(_e.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),k=null},A.__c=function(e,t){t.some(function(e){try{e.__h.some(gt),e.__h=e.__h.filter(function(e){return!e.__||_t(e)})}catch(t){e.__h=[function(){throw t}]}}),rt&&rt(e,t)},A.unmount=function(e){it&&it(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ht(et.push(r))}else gt(r)}catch(e){t=e}}),r.__H=void 0,t&&A.__e(t,r.__v))};var pt=typeof requestAnimationFrame==`function`;function mt(e){var t=function(){clearTimeout(n),pt&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=pt&&requestAnimationFrame(t)}function ht(e){e!=1&&me==A.requestAnimationFrame||((me=A.requestAnimationFrame)||mt)(ft)}function gt(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function _t(e){e.__c=e.__()}function en(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!he(t,e[n])})}function tn(e,t){return typeof t==`function`?t(e):t}var nn=Symbol.for(`preact-signals`);function rn(){if(ln>1)ln--;else{var e,t=!1;for((function(){var e=pn;for(pn=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();cn!==void 0;){var n=cn;for(cn=void 0,un++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&gn(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(un=0,ln--,t)throw e}}function an(e){if(ln>0)return e();fn=++dn,ln++;try{return e()}finally{rn()}}var on,P=void 0;function sn(e){var t=P,n=on;on=P=void 0;try{return e()}finally{P=t,on=n}}var cn=void 0,ln=0,un=0,dn=0,fn=0,pn=void 0,mn=0;function hn(e){if(P!==void 0){var t=e.n;if(t===void 0||t.t!==P)return t={i:0,S:e,p:P.s,n:void 0,t:P,e:void 0,x:void 0,r:t},P.s!==void 0&&(P.s.n=t),P.s=t,e.n=t,32&P.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=P.s,t.n=void 0,P.s.n=t,P.s=t),t}}function F(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}F.prototype.brand=nn,F.prototype.h=function(){return!0},F.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?sn(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},F.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&sn(function(){var e;(e=t.Z)==null||e.call(t)}))}},F.prototype.subscribe=function(e){var t=this;return L(function(){var n=t.value;sn(function(){return e(n)})},{name:`sub`})},F.prototype.valueOf=function(){return this.value},F.prototype.toString=function(){return this.value+``},F.prototype.toJSON=function(){return this.value},F.prototype.peek=function(){var e=this;return sn(function(){return e.value})},Object.defineProperty(F.prototype,"value",{get:function(){var e=hn(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(un>100)throw Error(`Cycle detected`);{let e=this;ln!==0&&un===0&&e.l!==fn&&(e.l=fn,pn={S:e,v:e.v,i:e.i,o:pn})}this.v=e,this.i++,mn++,ln++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{rn()}}}});function I(e,t){return new F(e,t)}function gn(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function _n(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function er(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function tr(e,t){F.call(this,void 0,t),this.x=e,this.s=void 0,this.g=mn-1,this.f=4}tr.prototype=new F,tr.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===mn))return!0;if(this.g=mn,this.f|=1,this.i>0&&!gn(this))return this.f&=-2,!0;var e=P;try{_n(this),P=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return P=e,er(this),this.f&=-2,!0},tr.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}F.prototype.S.call(this,e)},tr.prototype.U=function(e){if(this.t!==void 0&&(F.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},tr.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(tr.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=hn(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function nr(e,t){return new tr(e,t)}function rr(e){var t=e.j;if(e.j=void 0,typeof t==`function`){ln++;var n=P;P=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,ir(e),t}finally{P=n,rn()}}}function ir(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,rr(e)}function ar(e){if(P!==this)throw Error(`Out-of-order effect`);er(this),P=e,this.f&=-2;try{8&this.f&&ir(this)}finally{rn()}}function or(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,on&&on.push(this)}or.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},or.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,rr(this),_n(this),ln++;var e=P;return P=this,ar.bind(this,e)},or.prototype.N=function(){2&this.f||(this.f|=2,this.u=cn,cn=this)},or.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ir(this)},or.prototype.dispose=function(){this.d()};function L(e,t){var n=new or(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var sr,cr,lr=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,ur=[];L(function(){sr=this.N})();function dr(t,n){e[t]=n.bind(null,e[t]||function(){})}function fr(e){if(cr){var t=cr;cr=void 0,t()}cr=e&&e.S()}function pr(e){var t=this,r=e.data,i=function(e,t){return ct(function(){return I(e,t)},[])}(r);i.name=`ReactiveDom`,i.value=r;var a=ct(function(){for(var e=t,r=t.__v;r=r.__;)if(r.__c){r.__c.__$f|=4;break}var a=nr(function(){var e=i.value.value;return e===0?0:!0===e?``:e||``}),o=nr(function(){return!Array.isArray(a.value)&&!n(a.value)}),s=L(function(){if(this.N=_r,o.value){var t=a.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,a]},[]),o=a[0],s=a[1];return o.value?s.peek():s.value}pr.displayName=`ReactiveTextNode`,Object.defineProperties(F.prototype,{constructor:{configurable:!0,value:function(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?_.call(arguments,2):n),b(e,o,r,i,null)}(x,null).constructor},type:{configurable:!0,value:pr},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),dr(`__b`,function(e,t){if(fr(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof F&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),dr(`__r`,function(e,t){if(e(t),t.type!==x){fr();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return L(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;lr&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),fr(n)}}),dr(`__e`,function(e,t,n,r){fr(),e(t,n,r)}),dr(`diffed`,function(e,t){fr();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=mr(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)});function mr(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=I(n);return{o:function(e,t){a.value=e,r=t},d:L(function(){this.N=_r;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}dr(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),dr(`__k`,function(e){return sn(e)}),dr(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),S.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};var hr=function(e){queueMicrotask(function(){queueMicrotask(e)})};function gr(){an(function(){for(var e;e=ur.shift();)sr.call(e)})}function _r(){ur.push(this)===1&&(e.requestAnimationFrame||hr)(gr)}var ei=class{constructor(e){this.value=e}valueOf(){return this.value}},R=class extends ei{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},ti=class extends ei{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},ni=class e extends ei{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof ei)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof ei&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},ri=100,ii=`⁨`,ai=`⁩`;function oi(e,t,n){return n===t||n instanceof ti&&t instanceof ti&&n.value===t.value||t instanceof ti&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function si(e,t,n){return t[n]?gi(e,t[n].value):(e.reportError(RangeError(`No default`)),new R)}function ci(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=li(e,i.value):n.push(li(e,i));return{positional:n,named:r}}function li(e,t){switch(t.type){case`str`:return t.value;case`num`:return new ti(t.value,{minimumFractionDigits:t.precision});case`var`:return ui(e,t);case`mesg`:return di(e,t);case`term`:return fi(e,t);case`func`:return pi(e,t);case`select`:return mi(e,t);default:return new R}}function ui(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new R(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new R(`$${t}`);if(n instanceof ei)return n;switch(typeof n){case`string`:return n;case`number`:return new ti(n);case`object`:if(ni.supportsValue(n))return new ni(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new R(`$${t}`)}}function di(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new R(t);if(n){let i=r.attributes[n];return i?gi(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new R(`${t}.${n}`))}return r.value?gi(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new R(t))}function fi(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new R(i);if(n){let t=a.attributes[n];if(t){e.params=ci(e,r).named;let n=gi(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new R(`${i}.${n}`)}e.params=ci(e,r).named;let o=gi(e,a.value);return e.params=null,o}function pi(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new R(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new R(`${t}()`);try{let t=ci(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new R(`${t}()`)}}function mi(e,{selector:t,variants:n,star:r}){let i=li(e,t);if(i instanceof R)return si(e,n,r);for(let t of n)if(oi(e,i,li(e,t.key)))return gi(e,t.value);return si(e,n,r)}function hi(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new R;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>ri)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ri}`);r&&n.push(ii),n.push(li(e,i).toString(e)),r&&n.push(ai)}return e.dirty.delete(t),n.join(``)}function gi(e,t){return typeof t==`string`?e.bundle._transform(t):hi(e,t)}var _i=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function ea(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var ta=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function na(e,t){let n=e[0];if(n instanceof R)return new R(`NUMBER(${n.valueOf()})`);if(n instanceof ti)return new ti(n.valueOf(),{...n.opts,...ea(t,ta)});if(n instanceof ni)return new ti(n.toNumber(),{...ea(t,ta)});throw TypeError(`Invalid argument to NUMBER`)}var ra=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function ia(e,t){let n=e[0];if(n instanceof R)return new R(`DATETIME(${n.valueOf()})`);if(n instanceof ni||n instanceof ti)return new ni(n,ea(t,ra));throw TypeError(`Invalid argument to DATETIME`)}var aa=new Map;function oa(e){let t=Array.isArray(e)?e.join(` `):e,n=aa.get(t);return n===void 0&&(n=new Map,aa.set(t,n)),n}var sa=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:na,DATETIME:ia,...t},this._useIsolating=n,this._transform=r,this._intls=oa(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new _i(this,n,t);try{return hi(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new R().toString(r);throw e}}},ca=/^(-?[a-zA-Z][\w-]*) *= */gm,la=/\.([a-zA-Z][\w-]*) *= */y,ua=/\*?\[/y,da=/(-?[0-9]+(?:\.([0-9]+))?)/y,fa=/([a-zA-Z][\w-]*)/y,pa=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,ma=/^[A-Z][A-Z0-9_-]*$/,ha=/([^{}\n\r]+)/y,ga=/([^\\"\n\r]*)/y,_a=/\\([\\"])/y,eo=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,to=/^\n+/,no=/ +$/,ro=/ *\r?\n/g,io=/( *)$/,ao=/{\s*/y,oo=/\s*}/y,so=/\[\s*/y,co=/\s*] */y,lo=/\s*\(\s*/y,uo=/\s*->\s*/y,fo=/\s*:\s*/y,po=/\s*,?\s*/y,mo=/\s+/y,ho=class{constructor(e){this.body=[],ca.lastIndex=0;let t=0;for(;;){let n=ca.exec(e);if(n===null)break;t=ca.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(la);){let t=o(la),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(ha)&&(r=o(ha)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,to),u([i],i.length)):r?S(r,no):null}function u(r=[],i){for(;;){if(n(ha)){r.push(o(ha));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,no));let c=[];for(let e of r)e instanceof go&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(ao,SyntaxError);let e=f();if(i(oo))return e;if(i(uo)){let t=h();return i(oo,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(pa)){let[,e,t,n=null]=a(pa);if(e===`$`)return{type:`var`,name:t};if(i(lo)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(ma.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(po)}}function m(){let e=f();return e.type===`mesg`&&i(fo)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ua);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(so,SyntaxError);let e;return e=n(da)?v():{type:`str`,value:o(fa)},i(co,SyntaxError),e}function _(){if(n(da))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(da),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ga),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(_a))return o(_a);if(n(eo)){let[,e,t]=a(eo),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(mo),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return ee(e.slice(n,t))}return e[t-1]===` `&&ee(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function ee(e){return new go(e.replace(ro,`
`),io.exec(e)[1].length)}}},go=class{constructor(e,t){this.value=e,this.length=t}};function _o(e,t){try{return JSON.parse(localStorage.getItem(`gunbai:${e}`)??`null`)??t}catch{return t}}function es(e,t){try{return t===null?localStorage.removeItem(`gunbai:${e}`):localStorage.setItem(`gunbai:${e}`,JSON.stringify(t)),!0}catch(e){return console.warn(e),!1}}function ts(e){try{return Object.keys(localStorage).filter(t=>t.startsWith(`gunbai:${e}`)).map(e=>e.slice(7))}catch{return[]}}function ns(e,t){let n=I(_o(e,t));return addEventListener(`storage`,r=>{r.key===`gunbai:${e}`&&(n.value=_o(e,t))}),{get value(){return n.value},set(t){n.value=t,es(e,t)}}}var z=ns(`lang`,navigator.languages.find(e=>/^(ru|en)\b/.test(e))?.startsWith(`ru`)?`ru`:`en`),rs={en:new sa(`en`,{useIsolating:!1}),ru:new sa(`ru`,{useIsolating:!1})};function is(e){rs.en.addResource(new ho(e.en)),rs.ru.addResource(new ho(e.ru))}function as(e,t){let n=rs[z.value]??rs.en,r=n.getMessage(e)?.value;if(!r)return;let i=[],a=n.formatPattern(r,t,i).replaceAll(`
`,` `);return i.length?`⟦${a}⟧`:a}function B(e,t){return as(e,t)??`⟦${e}⟧`}function os(e){return new Intl.ListFormat(z.value).format(e)}function ss(e){return e.toLowerCase().replaceAll(`ё`,`е`)}is({en:`## Everywhere

site-sections = Sections
rules = Rules
lab = Lab
calculators = Calculators
theme-light = Light theme
theme-dark = Dark theme
close = Close
save = Save
copied = Copied
copy-failed = Could not copy
less = { $label }: less
more = { $label }: more
line = Line { $line }:
working = Working
details = Details
show-entry = Show event { $number }
picture = The picture of the turn
picture-enlarge = The picture of the turn. Enlarge
rule-in-reference = Open in the rule reference
offline = The server cannot be reached. Nothing that you typed is lost.
part-not-loaded = A part of this page did not load.
reload = Reload
referee = Referee
onlookers = Onlookers
you = you
bot = bot

## A wrong address

missing-page = There is no such page
missing-page-about = Check the address, or start again from the front page.
missing-link = This link leads to no battle
missing-link-about = It may have been cut short when it was copied, replaced with a new one, or already used as an
    invitation; or the battle has been deleted. Ask whoever sent it for a new one.
to-front = To the front page

## The front page

front-title = A referee for mass battles
front-lead = Give your orders in secret. Gunbai throws the dice, plays the turn and shows why everything came out as it
    did. At the table, by post, or from a phone.
front-no-accounts = No sign-up. Each player gets a link.
play-bot = Play against a bot
play-bot-in = Play against a bot: { $title }
play-friends = Play with friends
blurb-sengoku = Samurai tactics on a square grid. Both sides write stacks of orders in secret, and they are played out
    together.
blurb-d20 = Mass combat for Pathfinder groups. Generals pick strategies while the heroes earn valour and tip the roll.
blurb-ring = Pick your host in secret, set each unit in a stance, and trust the Feat die.
your-battles = Your battles
link-replaced = This link no longer works.
forget = Remove from the list
forget-about = The battle goes on, but this browser forgets its link. You can come back only if you have kept the link
    somewhere else.

## A new battle

new-battle = A new battle
scenario = Scenario
scenario-editor = Editor
scenario-make = Make a scenario
scenario-yours = Your own
scenario-file = Load a scenario file…
your-seat = Your seat
as-referee = You see everything and give each player a link. A turn is played as soon as everyone has decided.
forum-referee = Referee on a forum
as-forum-referee = The players never open Gunbai. You paste in their messages, play the turn and copy the posts, all on one screen.
player-on-forum = A person, on the forum
no-referee = Gunbai referees by itself. Nobody sees the other side's secrets until the battle ends.
player-person = A person, by link
player-script = A bot that plays sensibly
player-general-easy = A general: easy
player-general = A general: normal
player-general-hard = A general: hard
player-random = A bot that plays at random
host-key = Host key (ask whoever runs this server)
start-battle = Start the battle

## A battle from a file

import = Open a battle file…
import-what = One saved from a server, or begun on the command line.
import-too-large = The file is larger than the { $limit } MB allowed.
import-check = Check the file
import-checking = Checking every turn and every roll…
import-sound = The file is sound. The battle stands at: { $turn }.
import-sound-over = The file is sound. The battle is over, and can be read turn by turn.
import-about = You will be the referee, and each person gets a new link.
import-paused = The deadline is paused until you resume it.
import-start = Open the battle

## Links

links = Links
links-title = Links: { $title }
links-local = These links work only on this computer. For friends to join, start Gunbai with --host 0.0.0.0 and open
    it by this computer's address on the network.
link-of = Link: { $seat }
link-seat = Send it to this player alone. Whoever has it sees their secrets and decides for them.
link-invitation = Send this invitation to your friend. It works once: whoever accepts it takes the seat.
link-own = Keep it to yourself. Save it to come back from another device.
link-public = For anyone, even on a forum. It shows nobody's secrets until the battle ends.
copy-link = Copy the link
replace = Replace
replace-about = The old link stops working at once. Do this if it has reached the wrong hands; the battle itself is not
    touched.
replace-confirm = Replace the link
to-battle = To the battle
invitation = You are invited to a battle. Your seat: { $seat }.
invitation-accept = Take the seat
invitation-once = The invitation works once. Afterwards you get a link of your own, which nobody else knows.

## A battle

battle-sections = The battle
tab-present = Now
tab-chronicle = Chronicle
tab-sandbox = Sandbox
tab-forum = Forum
your-move = Your move
waiting-for = Waiting for { $seats }
won = Victory: { $seat }
drawn = A draw
you-are = You: { $seat }
you-watch = You are watching
you-are-invited = You are invited
practice = practice
connection-lost = The connection is lost.
trying-again = Trying again; your draft is safe.
to-your-move = To your move
at-the-table = At the table
thinking = deciding
so-far = This turn so far

## The referee's desk

referee-desk = Referee's desk
battle-tools = Tools

# Playing a turn
tool-forum = Refereeing for a forum
tool-forum-about = Paste the players' messages, play the turn, and copy the posts.

# Keeping the battle moving
tool-deadline = Deadlines
tool-deadline-about = Set, pause or extend the time for a decision, and choose what a late side gets.

# Putting things right

tool-override = Override
tool-override-about = Change a unit, a character or a total.
tool-act = Act for a seat
tool-act-about = Submit a decision or enter dice in a player's place.
tool-rewind = Rewind
tool-rewind-about = Go back to an earlier decision.
tool-audit = Check the dice
tool-audit-about = The promise, and after the battle every roll and each side's luck.
rulings-earlier = Earlier rulings: { $count }
rulings-restore = Put my decision back in the box

# Afterwards
tool-export = Save the battle
tool-export-about = As an illustrated chronicle, or as a file.
tool-delete = Delete the battle
tool-delete-about = For everyone, and for good.

## A decision

your-decision = Your decision
out-of-turn = Declare something out of turn
how-to-write = How to write it
example = An example
decision-text = The decision as text
decision-placeholder = Type or paste your decision
preview = How it is read
submit = Submit
submit-blank = Submit with no orders
submit-again = Replace the decision
suggest = Suggest
advice = Advice
advice-thinking = The adviser is thinking…
advice-by-none = Advice has been forbidden.
advice-by-script = Simple advice, by rules of thumb. It uses only what you can see.
advice-by-general = The general's advice. It uses only what you can see.
advice-take = Take into the draft
adviser = Advice for players
adviser-none = None
adviser-script = Simple
adviser-general = The general's
adviser-none-about = Nobody may ask for advice.
adviser-script-about = Any player may ask for simple advice, by rules of thumb.
adviser-general-about = Any player may ask the general, a strong bot, for advice.
tool-advice = Advice
tool-advice-about = Whether players may ask a bot what to do.
restore-draft = Bring back the draft that was not sent
sealed = Sealed
sealed-may-change = You may change it until everyone has decided.
sealed-differs = Your changes are not sent yet, so the earlier decision stands.
back-to-sealed = Undo the changes

## Deadlines

length-days = { $count } { $count ->
        [one] day
       *[other] days
    }
length-hours = { $count } h
length-minutes = { $count } min
length-seconds = { $count } s
deadline-left = { $left } left
deadline-passed = The deadline has passed
deadline-paused = Paused
deadline-in-hand = { $left } in hand
deadline-until = until { $time }
deadline-gives-wait = A late side is waited for.
deadline-gives-draft = A late side plays its draft.
deadline-gives-no-orders = A late side gives no orders.
deadline-gives-bot = A bot decides for a late side.
deadline-allowance = Time for each decision
deadline-no-allowance = No limit
deadline-late = If a side is late
deadline-late-wait = Wait for it
deadline-late-draft = Play its draft
deadline-late-no-orders = It gives no orders
deadline-late-bot = A bot decides
draft-saved = Yours is saved.
draft-unsaved = Saving yours…

## Dice

dice = Dice
dice-settings = Your own dice
dice-settings-about = Tick the rolls that you want to throw at the table and type in. Gunbai throws the rest. Reports
    mark every roll that was typed in.
dice-all = All rolls
dice-throw = Your throw
dice-face = Die { $number }, from 1 to { $sides }
dice-enter = Enter the throw
dice-give-up = Let Gunbai throw from now on

## Played turns

turn = Turn
turn-earlier = The turn before
turn-later = The turn after
eyes = As seen by
eyes-all = The referee (sees all)
share = For the forum
format = Format
format-dm = dm.am
format-bbcode = BBCode (phpBB)
format-discord = Discord
format-markdown = Markdown
format-text = Plain text
copy-post = Copy the post
copy-post-of = Copy post { $number } of { $of }
save-picture = Save the picture
share-secrets = Include the secrets seen here
share-is-public = The post and the picture hold only what everyone knows.
share-is-private = The post and the picture hold secrets. Do not put them where an opponent can read them.

## Rules and calculators

house-rules = House rules
house-rules-count = House rules: { $count }
house-reference = This battle's reference
house-odds = Odds by these rules
following = This page goes by the rules of the battle “{ $battle }”.
following-back = Back to the battle
following-stop = Use the usual rules
following-unknown = This address was made for a battle that this browser does not know, so the page goes by the usual
    rules.
rules-search = Search the rules
rules-chapters = Chapters
rules-none = No rule has these words.
calculators-about = Exact odds, worked out by the same rules that play the battles. The address of a calculation can be
    shared.
copy-calculation = Copy a link to this calculation
`,ru:`## Everywhere

site-sections = Разделы
rules = Правила
lab = Лаборатория
calculators = Калькуляторы
theme-light = Светлая тема
theme-dark = Тёмная тема
close = Закрыть
save = Сохранить
copied = Скопировано
copy-failed = Не удалось скопировать
less = { $label }: меньше
more = { $label }: больше
line = Строка { $line }:
working = Расчёт
details = Подробнее
show-entry = Показать событие { $number }
picture = Картина хода
picture-enlarge = Картина хода. Увеличить
rule-in-reference = Открыть в справочнике
offline = Нет связи с сервером. Всё, что вы ввели, сохранено.
part-not-loaded = Часть страницы не загрузилась.
reload = Обновить
referee = Судья
onlookers = Зрители
you = вы
bot = бот

## A wrong address

missing-page = Такой страницы нет
missing-page-about = Проверьте адрес или начните с главной.
missing-link = Эта ссылка не ведёт к битве
missing-link-about = Возможно, её скопировали не целиком, заменили новой, приглашение уже принято или битва удалена. Попросите
    новую у того, кто её прислал.
to-front = На главную

## The front page

front-title = Судья для массовых сражений
front-lead = Отдайте приказы втайне. Gunbai бросит кубики, разыграет ход и покажет, почему вышло именно так. За столом,
    на форуме или с телефона.
front-no-accounts = Без регистрации. У каждого игрока своя ссылка.
play-bot = Сыграть с ботом
play-bot-in = Сыграть с ботом: { $title }
play-friends = Сыграть с друзьями
blurb-sengoku = Самурайская тактика на клетчатом поле. Стороны втайне пишут приказы, а разыгрываются они одновременно.
blurb-d20 = Массовые бои для тех, кто играет в Pathfinder. Полководцы выбирают стратегии, а герои добывают доблесть и
    склоняют чашу весов.
blurb-ring = Втайне соберите войско, расставьте отряды по позициям и доверьтесь кости Подвига.
your-battles = Ваши битвы
link-replaced = Эта ссылка больше не действует.
forget = Убрать из списка
forget-about = Битва продолжится, но этот браузер забудет её ссылку. Вернуться получится, только если ссылка сохранена
    где-то ещё.

## A new battle

new-battle = Новая битва
scenario = Сценарий
scenario-editor = Редактор
scenario-make = Создать сценарий
scenario-yours = Ваш сценарий
scenario-file = Загрузить файл сценария…
your-seat = Ваше место
as-referee = Вы видите всё и раздаёте игрокам ссылки. Ход разыгрывается, как только все примут решение.
forum-referee = Судья на форуме
as-forum-referee = Игрокам не нужно открывать Gunbai. Вы вставляете их сообщения, разыгрываете ход и копируете посты, всё на одном экране.
player-on-forum = Человек, на форуме
no-referee = Gunbai судит сам. Чужих тайн никто не увидит до конца битвы.
player-person = Человек, по ссылке
player-script = Бот: играет разумно
player-general-easy = Бот-полководец: лёгкий
player-general = Бот-полководец: обычный
player-general-hard = Бот-полководец: трудный
player-random = Бот: играет наугад
host-key = Ключ хозяина (спросите у владельца сервера)
start-battle = Начать битву

## A battle from a file

import = Открыть файл битвы…
import-what = Сохранённой с сервера или начатой в командной строке.
import-too-large = Файл больше допустимых { $limit } МБ.
import-check = Проверить файл
import-checking = Проверяем каждый ход и каждый бросок…
import-sound = Файл в порядке. Сейчас в битве: { $turn }.
import-sound-over = Файл в порядке. Битва окончена, её можно перечитать ход за ходом.
import-about = Вы будете судьёй, а каждый игрок получит новую ссылку.
import-paused = Часы стоят, пока вы не пустите их снова.
import-start = Открыть битву

## Links

links = Ссылки
links-title = Ссылки: { $title }
links-local = Эти ссылки откроются только на этом компьютере. Чтобы позвать друзей, запустите Gunbai с --host 0.0.0.0
    и откройте его по сетевому адресу компьютера.
link-of = Ссылка: { $seat }
link-seat = Отправьте её только этому игроку. У кого ссылка, тот видит его тайны и решает за него.
link-invitation = Отправьте это приглашение другу. Оно одноразовое: кто его примет, тот и займёт место.
link-own = Никому её не показывайте. Сохраните, чтобы вернуться с другого устройства.
link-public = Для всех, можно и на форум. До конца битвы по ней не видно ничьих тайн.
copy-link = Скопировать ссылку
replace = Заменить
replace-about = Старая ссылка сразу перестанет работать. Это нужно, если она попала в чужие руки; на саму битву замена
    не влияет.
replace-confirm = Заменить ссылку
to-battle = К битве
invitation = Вас зовут на битву. Ваше место: { $seat }.
invitation-accept = Занять место
invitation-once = Приглашение одноразовое. Взамен вы получите собственную ссылку, которой больше никто не знает.

## A battle

battle-sections = Битва
tab-present = Сейчас
tab-chronicle = Хроника
tab-sandbox = Песочница
tab-forum = Форум
your-move = Ваш ход
waiting-for = Ждём: { $seats }
won = Победа: { $seat }
drawn = Ничья
you-are = Вы: { $seat }
you-watch = Вы наблюдаете
you-are-invited = Вас пригласили
practice = тренировка
connection-lost = Связь потеряна.
trying-again = Пробуем снова; черновик сохранён.
to-your-move = К вашему ходу
at-the-table = За столом
thinking = думает
so-far = Что уже случилось в этом ходу

## The referee's desk

referee-desk = Стол судьи
battle-tools = Инструменты

# Playing a turn
tool-forum = Судейство на форуме
tool-forum-about = Вставить сообщения игроков, разыграть ход и скопировать посты.

# Keeping the battle moving
tool-deadline = Сроки
tool-deadline-about = Назначить, приостановить или продлить срок и выбрать, что ждёт опоздавшего.

# Putting things right

tool-override = Правка
tool-override-about = Изменить отряд, персонажа или общий счёт.
tool-act = За участника
tool-act-about = Отправить решение или ввести бросок вместо игрока.
tool-rewind = Откат
tool-rewind-about = Вернуться к более раннему решению.
tool-audit = Проверить броски
tool-audit-about = Хеш зерна, а после битвы — все броски и везение сторон.
rulings-earlier = Прежние решения судьи: { $count }
rulings-restore = Вернуть моё решение в поле ввода

# Afterwards
tool-export = Сохранить битву
tool-export-about = Хроникой с картами или файлом.
tool-delete = Удалить битву
tool-delete-about = У всех и навсегда.

## A decision

your-decision = Ваше решение
out-of-turn = Заявить что-то вне очереди
how-to-write = Как это записать
example = Пример
decision-text = Решение текстом
decision-placeholder = Впишите или вставьте решение
preview = Как это понято
submit = Отправить
submit-blank = Отправить без приказов
submit-again = Заменить решение
suggest = Подсказать
advice = Совет
advice-thinking = Советчик думает…
advice-by-none = Советы запрещены.
advice-by-script = Простой совет, без расчёта наперёд. Учтено только то, что видно вам.
advice-by-general = Совет бота-полководца. Учтено только то, что видно вам.
advice-take = Взять в черновик
adviser = Советы игрокам
adviser-none = Нет
adviser-script = Простые
adviser-general = От полководца
adviser-none-about = Просить совета нельзя никому.
adviser-script-about = Любой игрок может попросить простой совет, без расчёта наперёд.
adviser-general-about = Любой игрок может попросить совета у сильного бота-полководца.
tool-advice = Советы
tool-advice-about = Могут ли игроки спрашивать бота, что делать.
restore-draft = Вернуть неотправленный черновик
sealed = Запечатано
sealed-may-change = Решение можно изменить, пока не ответили все.
sealed-differs = Правки ещё не отправлены, так что в силе прежнее решение.
back-to-sealed = Отменить правки

## Deadlines

length-days = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
length-hours = { $count } ч
length-minutes = { $count } мин
length-seconds = { $count } с
deadline-left = До срока { $left }
deadline-passed = Срок истёк
deadline-paused = Пауза
deadline-in-hand = в запасе { $left }
deadline-until = срок: { $time }
deadline-gives-wait = Опоздавшего ждут.
deadline-gives-draft = За опоздавшего сыграет его черновик.
deadline-gives-no-orders = Опоздавший останется без приказов.
deadline-gives-bot = За опоздавшего решит бот.
deadline-allowance = Время на каждое решение
deadline-no-allowance = Без ограничения
deadline-late = Если игрок опоздал
deadline-late-wait = Ждать
deadline-late-draft = Сыграть его черновик
deadline-late-no-orders = Оставить без приказов
deadline-late-bot = Решает бот
draft-saved = Ваш сохранён.
draft-unsaved = Ваш сохраняется…

## Dice

dice = Кубики
dice-settings = Свои кубики
dice-settings-about = Отметьте броски, которые хотите делать за столом и вводить вручную. Остальные сделает Gunbai. В
    отчётах каждый введённый бросок помечен.
dice-all = Все броски
dice-throw = Ваш бросок
dice-face = Кубик { $number }, от 1 до { $sides }
dice-enter = Ввести бросок
dice-give-up = Пусть дальше бросает Gunbai

## Played turns

turn = Ход
turn-earlier = Предыдущий ход
turn-later = Следующий ход
eyes = Чьими глазами
eyes-all = Судья (видит всё)
share = Для форума
format = Формат
format-dm = dm.am
format-bbcode = BBCode (phpBB)
format-discord = Discord
format-markdown = Markdown
format-text = Простой текст
copy-post = Скопировать пост
copy-post-of = Скопировать пост { $number } из { $of }
save-picture = Сохранить картинку
share-secrets = Вместе с тайнами, которые видны здесь
share-is-public = В посте и на картинке только то, что известно всем.
share-is-private = В посте и на картинке есть тайны. Не выкладывайте их там, где прочтёт противник.

## Rules and calculators

house-rules = Домашние правила
house-rules-count = Домашних правил: { $count }
house-reference = Справочник этой битвы
house-odds = Шансы по этим правилам
following = Эта страница учитывает правила битвы «{ $battle }».
following-back = Вернуться к битве
following-stop = Обычные правила
following-unknown = Этот адрес сделан для битвы, которой этот браузер не знает, поэтому здесь действуют обычные правила.
rules-search = Поиск по правилам
rules-chapters = Главы
rules-none = Правил с такими словами нет.
calculators-about = Точные шансы — по тем же правилам, по которым идут битвы. Ссылкой на расчёт можно поделиться.
copy-calculation = Скопировать ссылку на расчёт
`}),L(()=>{document.documentElement.lang=z.value});var cs=35e3,ls=15e4,us=1e3,ds=1e4,fs=6e5,V=class e extends Error{status;errors;askedMs;constructor(e,t,n=0){super(t[0]?.message),this.status=e,this.errors=t,this.askedMs=n}static from(t){return t instanceof e?t:new e(0,[])}get offline(){return this.errors.length===0}get passing(){return this.offline||this.status===429||this.status===503}get wrongLink(){return this.status===401}pauseMs(e){let t=Math.min(us*2**e,ds);return Math.max(t,Math.min(this.askedMs,fs))}};function ps(e){return e.offline?[{message:B(`offline`),hint:null,line:null,column:null}]:e.errors}async function ms(e,t,n){let r={"accept-language":t.lang??z.value,"content-type":`application/json`};t.token&&(r.authorization=`Bearer ${t.token.match(/^\w*/)?.[0]}`);let i=Object.entries(t.query??{}).filter(([,e])=>e!==void 0),a=new URLSearchParams(i.map(([e,t])=>[e,String(t)])),o=new AbortController,s=setTimeout(()=>o.abort(),t.patienceMs??cs);t.signal?.addEventListener(`abort`,()=>o.abort(),{signal:o.signal});try{let s=t.body===void 0?{}:{method:`POST`,body:JSON.stringify(t.body)},c=await fetch(`/api/${e}${i.length?`?${a}`:``}`,{headers:r,signal:o.signal,...s});if(c.ok)return await n(c);let l=await c.json().catch(()=>({})),u=Number(c.headers.get(`retry-after`))||0;throw new V(c.status,l.errors??[],u*1e3)}finally{clearTimeout(s)}}function H(e,t={}){return ms(e,t,e=>e.json())}var U={library:()=>H(`internal/library`),rules:(e,t)=>H(`internal/rules`,{token:t,query:{ruleset:e}}),settings:e=>H(`internal/settings`,{query:{ruleset:e}}),houseRules:e=>H(`internal/house-rules`,{token:e}),readScenario:e=>H(`internal/scenario`,{body:{text:e}}),openScenario:e=>H(`internal/editor/open`,{body:e}),proofScenario:(e,t)=>H(`internal/editor/proof`,{body:e,signal:t}),start:e=>H(`v1/battles`,{body:e}),inspect:e=>H(`internal/import`,{body:e,patienceMs:ls}),importBattle:e=>H(`v1/battles/import`,{body:e,patienceMs:ls}),download:(e,t)=>ms(`v1/battle/${t}`,{token:e},e=>e.blob()),deleteBattle:e=>H(`v1/battle/delete`,{token:e,body:{confirm:!0}}),battle:e=>H(`v1/battle`,{token:e}),desk:(e,t,n)=>H(`internal/desk`,{token:e,query:{after:t},signal:n}),preview:(e,t,n)=>H(`internal/preview`,{token:e,body:{text:t},signal:n}),draft:e=>H(`internal/draft`,{token:e}),saveDraft:(e,t)=>H(`internal/draft`,{token:e,body:t}),changeDeadline:(e,t)=>H(`internal/deadline`,{token:e,body:t}),advice:(e,t,n)=>H(`internal/advice`,{token:e,query:t,signal:n}),allowAdvice:(e,t)=>H(`internal/adviser`,{token:e,body:{adviser:t}}),submit:(e,t)=>H(`v1/battle/decision`,{token:e,body:t}),throwByHand:(e,t)=>H(`v1/battle/by-hand`,{token:e,body:t}),enterDice:(e,t)=>H(`v1/battle/dice`,{token:e,body:t}),turn:(e,t,n)=>H(`internal/turn`,{token:e,query:t,signal:n}),report:(e,t,n)=>H(`v1/battle/report`,{token:e,query:{...t,format:n}}),picture:(e,t)=>ms(`v1/battle/picture`,{token:e,query:t},e=>e.blob()),links:e=>H(`v1/battle/links`,{token:e}),replaceLink:(e,t)=>H(`v1/battle/links`,{token:e,body:t}),calculate:(e,t,n,r={})=>H(`internal/games/${e}/calculators/${t}`,{...r,body:n}),plan:(e,t,n,r)=>H(`internal/games/${t}/plan`,{token:e,body:n,signal:r})},hs=0;function gs(e){hs+=e,document.documentElement.toggleAttribute(`data-waiting`,hs>0)}function _s(){return gs(1),()=>gs(-1)}function ec(e){return e.finally(_s())}function W(e,t,n=0){let r=JSON.stringify([t,z.value,e===null]),[i,a]=j({});M(()=>{if(!e)return a({key:r});let t=new AbortController,i=async n=>{try{let n=await e(t.signal);t.signal.aborted||a({key:r,value:n})}catch(e){if(t.signal.aborted)return;let s=V.from(e);if(!s.passing)return a({key:r,failure:s});a(({value:e})=>({value:e,failure:s})),o=setTimeout(()=>i(n+1),s.pauseMs(n))}},o=setTimeout(()=>i(0),n);return()=>{t.abort(),clearTimeout(o)}},[r]);let o=i.key!==r;st(()=>o?_s():void 0,[o]);let{value:s,failure:c}=e?i:{value:void 0,failure:void 0};return{value:s,failure:c,problems:c?ps(c):[],pending:o}}function tc(){let e=N(!1),[t,n]=j({busy:!1});return{run:async t=>{if(e.current)return;e.current=!0,n({busy:!0});let r=await ec(t()).then(()=>void 0,V.from);e.current=!1,n({busy:!1,failure:r})},busy:t.busy,problems:t.failure?ps(t.failure):[]}}var nc=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),rc=function(e){return`/`+e},ic={},ac={},oc=function(e){return e.pathname.endsWith(`.css`)},sc=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},G=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=rc(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=oc(i);return sc(ic,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?ac[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:nc,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete ac[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(ac[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},cc=Object.assign({"./d20/index.tsx":()=>G(()=>import(`./d20-Bi_njYu8.js`).then(e=>e.default),__vite__mapDeps([0,1,2,3,4])),"./ring/index.tsx":()=>G(()=>import(`./ring-DFxPHtZq.js`).then(e=>e.default),__vite__mapDeps([5,1,2,6])),"./sengoku/index.tsx":()=>G(()=>import(`./sengoku-BTWuVgRO.js`).then(e=>e.default),__vite__mapDeps([7,1,2,8,9]))});async function lc(e){let t=await cc[`./${e}/index.tsx`]?.();return t&&is(t.words),t??{}}function uc(e){return W(()=>lc(e),e)}var dc=I(new URL(location.href));function fc(){dc.value=new URL(location.href)}function pc(e){history.pushState(null,``,e),scrollTo(0,0),fc()}function mc(e){history.replaceState(null,``,e),fc()}addEventListener(`popstate`,fc),addEventListener(`click`,e=>{let t=e.target instanceof Element?e.target.closest(`a`):null,n=e.ctrlKey||e.metaKey||e.shiftKey||e.altKey;!t||n||t.target||t.download||t.origin!==location.origin||(e.preventDefault(),pc(t.href))});function K(e){M(()=>{document.title=e?`${e} · Gunbai`:`Gunbai`},[e])}function hc(e){let t=()=>{let t=Object.entries(e);return Object.fromEntries(t.map(([e,t])=>[e,_c(dc.value.searchParams.get(e),t)]))};return[t(),n=>{let r=new URLSearchParams;for(let[i,a]of Object.entries({...t(),...n}))gc(a)!==gc(e[i])&&r.set(i,gc(a));mc(location.pathname+`?${r}`.replace(/^\?$/,``)+location.hash)}]}function gc(e){return typeof e==`string`?e:JSON.stringify(e)}function _c(e,t){if(e===null||typeof t==`string`)return e??t;try{let n=JSON.parse(e);return n!==null&&typeof n==typeof t&&Array.isArray(n)===Array.isArray(t)?n:t}catch{return t}}var el=ns(`battles`,[]);function tl(e){el.set([e,...el.value.filter(t=>t!==e)])}function nl(e){el.set(el.value.filter(t=>t!==e)),es(`handle:${e}`,null);for(let t of ts(`draft:${e}`))es(t,null)}async function rl(e){let t=_o(`renewal:${e}`,Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,`0`)).join(``));es(`renewal:${e}`,t),tl(t);try{await U.replaceLink(e,{old:e,new:t})}catch(e){if(V.from(e).passing)throw e;await U.battle(t).catch(n=>{throw V.from(n).wrongLink&&nl(t),e})}for(let n of ts(`draft:${e}`))es(n.replace(e,t),_o(n,null));return nl(e),t}function il(e){let t=_o(`renewal:${e}`,``);return t&&!el.value.includes(t)?il(t):t||void 0}var al=Symbol.for(`pv`),ol=0;function q(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:al,__v:--ol,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}function sl({what:e}){return K(B(`missing-${e}`)),q(`div`,{class:`centred stack`,children:[q(`h1`,{children:B(`missing-${e}`)}),q(`p`,{children:B(`missing-${e}-about`)}),q(`a`,{class:`button plain`,href:`/`,children:B(`to-front`)})]})}var cl=65536;function ll(e){let t={"255,254":`utf-16le`,"254,255":`utf-16be`,"239,187":`utf-8`},n=t=>e.filter((e,n)=>n%2===t&&(e===0||e===4)).length,r=t[e.slice(0,2).join()];if(r)return r;let[i,a]=[n(0),n(1)];if(!((i+a)*4<=e.length))return a>=i?`utf-16le`:`utf-16be`}function ul(e){let t=ll(e.subarray(0,cl));try{return new TextDecoder(t??`utf-8`,{fatal:!t}).decode(e)}catch{return new TextDecoder(`windows-1251`).decode(e)}}async function dl(e){return ul(new Uint8Array(await e.arrayBuffer())).replace(/\r\n?/g,`
`)}function fl(e,t){let n=Object.assign(document.createElement(`a`),{href:URL.createObjectURL(t),download:e});n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}async function pl(e){try{return await navigator.clipboard.writeText(e),!0}catch{let t=t=>{t.preventDefault(),t.clipboardData?.setData(`text/plain`,e)};document.addEventListener(`copy`,t);let n=document.execCommand(`copy`);return document.removeEventListener(`copy`,t),n}}function ml(){return typeof ClipboardItem<`u`}async function hl(e){try{return await navigator.clipboard.write([new ClipboardItem({"image/png":e})]),!0}catch{return!1}}var gl={left:`M15 5l-7 7 7 7`,right:`M9 5l7 7-7 7`,up:`M5 15l7-7 7 7`,down:`M5 9l7 7 7-7`,close:`M6 6l12 12M18 6L6 18`,check:`M5 13l4 4L19 7`,plus:`M12 5v14M5 12h14`,minus:`M5 12h14`,play:`M8 5v14l11-7z`,pause:`M9 5v14M15 5v14`,undo:`M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3`,redo:`M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3`,bin:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5`,globe:`M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18`,copy:`M9 9h11v11H9zM5 15H4V4h11v1`,save:`M12 4v11M7 11l5 5 5-5M5 20h14`,link:`M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1`,die:`M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1`,desk:`M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z`,clock:`M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2`,sun:`M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M19 5l-1 1M6 18l-1 1`,moon:`M20 14A8 8 0 0110 4a8 8 0 1010 10z`};function _l({name:e}){return q(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:q(`path`,{d:gl[e]})})}var eu=2e3;function J({kind:e=`plain`,icon:t,label:n,disabled:r,onClick:i,children:a}){return q(`button`,{type:`button`,class:`button ${e}${a?``:` square`}`,"aria-label":n,title:n,"aria-disabled":r,onClick:()=>r||i(),children:[t&&q(_l,{name:t}),a]})}function tu(e){let[t,n]=j(null);return M(()=>{let e=t?setTimeout(()=>n(null),eu):void 0;return()=>clearTimeout(e)},[t]),q(J,{kind:e.kind,icon:t===`copied`?`check`:`copy`,disabled:e.text===void 0,onClick:async()=>n(await pl(e.text??``)?`copied`:`copy-failed`),children:q(`span`,{"aria-live":`polite`,children:t?B(t):e.children})})}function nu(e){let t=N(null);return q(x,{children:[q(J,{onClick:()=>t.current?.click(),children:e.children}),q(`input`,{ref:t,type:`file`,accept:e.accept,hidden:!0,onChange:({currentTarget:t})=>{let n=t.files?.[0];n&&e.onFile(n),t.value=``}})]})}function Y({title:e,children:t}){return q(`section`,{class:`card stack`,children:[e&&q(`h2`,{children:e}),t]})}function ru(e){let{tone:t=`plain`,pressed:n,onClick:r,children:i}=e;return r?q(`button`,{type:`button`,class:`chip ${t}`,"aria-pressed":n,onClick:r,children:i}):q(`span`,{class:`chip ${t}`,children:i})}function X({tone:e=`plain`,children:t}){return q(`div`,{class:`notice ${e}`,role:`status`,children:t})}function iu({children:e}){return q(`div`,{class:`banner notice bad`,role:`status`,children:e})}function au(){let{pathname:e,hash:t}=dc.value,n=t.slice(1);return e===`/battle`?n||void 0:el.value.find(e=>e===n||_o(`handle:${e}`,null)===n)}function ou(e){let t=au();if(!t)return e;let n=_o(`handle:${t}`,`battle-${Math.random().toString(36).slice(2,7)}`);return es(`handle:${t}`,n),`${e}#${n}`}function su(e){let t=au();return W(t?()=>U.houseRules(t):null,[t,e])}function Z(e){let t=N(null),n=ut();return st(()=>{let e=document.activeElement;t.current?.showModal();let n=()=>{document.activeElement===document.body&&e?.focus({preventScroll:!0})};return()=>queueMicrotask(n)},[]),q(`dialog`,{ref:t,class:e.wide?`sheet wide`:`sheet`,"aria-labelledby":n,onCancel:t=>{t.preventDefault(),e.onClose()},onClose:e.onClose,onClick:n=>n.target===t.current&&e.onClose(),children:q(`div`,{class:`stack`,children:[q(`div`,{class:`sheet-head`,children:[e.back&&q(J,{kind:`quiet`,icon:`left`,...e.back}),q(`h2`,{id:n,children:e.title}),q(J,{kind:`quiet`,icon:`close`,label:B(`close`),onClick:e.onClose})]}),e.children]})})}function cu(e){return ct(()=>`data:image/svg+xml,${encodeURIComponent(e)}`,[e])}function lu({svg:e}){let[t,n]=j(!1),r=cu(e);return q(x,{children:[q(`button`,{type:`button`,class:`picture`,onClick:()=>n(!0),children:q(`img`,{src:r,alt:B(`picture-enlarge`)})}),t&&q(Z,{wide:!0,title:B(`picture`),onClose:()=>n(!1),children:q(`div`,{class:`enlarged`,tabIndex:0,children:q(`img`,{src:r,alt:B(`picture`)})})})]})}function Q({blocks:e,...t}){return q(`div`,{class:`document`,children:e.map((e,n)=>q(uu,{block:e,...t},n))})}function uu({block:e,...t}){switch(e.kind){case`title`:return q(`h2`,{children:e.text});case`heading`:return q(`h3`,{children:e.text});case`paragraph`:case`verdict`:return q(`p`,{class:e.kind,children:q(gu,{text:e.text})});case`entry`:return q(du,{...e,...t});case`table`:return q(fu,{...e});case`code`:return q(`pre`,{children:e.lines.join(`
`)});case`picture`:return q(lu,{svg:e.svg})}}function du({number:e,story:t,working:n,entry:r,onEntry:i,unfolded:a,more:o}){return q(`div`,{class:`entry`,"aria-current":e!==null&&e===r||void 0,children:[e!==null&&i?q(`button`,{type:`button`,class:`number`,"aria-label":B(`show-entry`,{number:e}),onClick:()=>i(e),children:e}):q(`span`,{class:`number`,children:e}),q(`div`,{children:[q(`p`,{children:q(gu,{text:t})}),n.length>0&&q(`details`,{open:a,children:[q(`summary`,{children:o??B(`working`)}),q(`ul`,{children:n.map((e,t)=>q(`li`,{children:q(gu,{text:e})},t))})]})]})]})}function fu({header:e,rows:t}){return q(`div`,{class:`table`,tabIndex:0,children:q(`table`,{children:[q(`thead`,{children:q(`tr`,{children:e.map((e,t)=>e?q(`th`,{children:e},t):q(`td`,{},t))})}),q(`tbody`,{children:t.map((e,t)=>q(`tr`,{children:e.map((e,t)=>q(`td`,{class:e.length>24?`long`:void 0,children:q(gu,{text:e})},t))},t))})]})})}var pu=D(``),mu=I(null);function hu(e){mu.value=e}function gu({text:e}){let t=lt(pu);return t?q(x,{children:e.split(/(\(?§[A-Z]+\d+[).,;:]*)/).map((e,n)=>{let[,r,i,a]=e.match(/^(\(?)§([A-Z]+\d+)([).,;:]*)$/)??[];return i?q(`span`,{class:`unbroken`,children:[r,q(`button`,{type:`button`,class:`cite`,onClick:()=>hu({ruleset:t,id:i}),children:[`§`,i]}),a]},n):e})}):q(x,{children:e})}function _u(){let{ruleset:e,id:t}=mu.value??{},n=W(e?()=>U.rules(e,au()):null,[e,au()]);if(!e)return null;let r=n.value?.rules.find(e=>e.id===t);return q(Z,{title:`§${t} ${r?.title??``}`,onClose:()=>hu(null),children:[q(pu,{value:e,children:r&&q(Q,{blocks:r.text})}),q($,{problems:n.problems}),q(`a`,{href:ou(`/rules/${e}/${t}`),onClick:()=>hu(null),children:B(`rule-in-reference`)})]})}function $({problems:e,source:t,onPick:n}){return e.length===0?null:q(`div`,{class:`problems`,role:`alert`,children:e.map((e,r)=>{let{message:i,hint:a,line:o}=e,s=o&&q(x,{children:[B(`line`,{line:o}),` `,q(`code`,{children:t?.split(`
`)[o-1]?.slice(0,120)})]});return q(`div`,{children:[s&&n&&q(`button`,{type:`button`,class:`place`,onClick:()=>n(e),children:s}),s&&!n&&q(`span`,{class:`place`,children:s}),q(`p`,{children:q(gu,{text:i})}),a&&q(`p`,{class:`faint`,children:q(gu,{text:a})})]},r)})})}var ed=`/battle/forum`,td=e=>e.you?.seat===`referee`,nd=e=>e.you?.hosts===!0,rd=e=>td(e)&&!e.finished,id=[{id:`forum`,offered:td,load:()=>G(()=>import(`./forum-De5LLOGx.js`),__vite__mapDeps([10,11]))},{id:`deadline`,offered:e=>nd(e)&&!e.finished,load:()=>G(()=>import(`./deadline-CdPxorp1.js`),[])},{id:`advice`,offered:rd,load:()=>G(()=>import(`./advice-BxUa7RlI.js`),[])},{id:`override`,offered:rd,load:()=>G(()=>import(`./override-DgE9qIJs.js`),__vite__mapDeps([12,13,14]))},{id:`act`,offered:rd,load:()=>G(()=>import(`./act-_JK5RtGV.js`),__vite__mapDeps([15,13,14]))},{id:`rewind`,offered:rd,load:()=>G(()=>import(`./rewind-zKKEbeMa.js`),__vite__mapDeps([16,13,14]))},{id:`audit`,offered:()=>!0,load:()=>G(()=>import(`./audit-BfePAhqn.js`),__vite__mapDeps([17,14]))},{id:`export`,offered:()=>!0,load:()=>G(()=>import(`./export-CsuXykHr.js`),[])},{id:`delete`,offered:nd,load:()=>G(()=>import(`./delete-CsCh2a0r.js`),__vite__mapDeps([18,19]))}],ad=`list`,od=I(null),sd=()=>cd(null);function cd(e){od.value=e}function ld({session:e,desk:t}){M(()=>(location.pathname===`/battle/forum`&&cd(`forum`),sd),[]);let n=id.filter(e=>e.offered(t.battle)),r=n.find(({id:e})=>e===od.value),i=B(td(t.battle)?`referee-desk`:`battle-tools`);return n.length===0?null:q(x,{children:[q(J,{kind:`quiet`,icon:`desk`,onClick:()=>cd(ad),children:q(`span`,{class:`roomy`,children:i})}),r&&q(ud,{tool:r,list:i,session:e,desk:t,close:sd},r.id),od.value===ad&&q(Z,{title:i,onClose:sd,children:q(`ul`,{class:`tools`,children:n.map(({id:e})=>q(`li`,{children:q(`button`,{type:`button`,onClick:()=>cd(e),children:[q(`span`,{children:[q(`b`,{children:B(`tool-${e}`)}),` `,q(`small`,{children:B(`tool-${e}-about`)})]}),q(_l,{name:`right`})]})},e))})})]})}function ud({tool:e,list:t,...n}){let{value:r,problems:i}=W(async()=>{let{default:t}=await e.load();return t.words&&is(t.words),t},e.id);return q(`div`,{class:r?.wide?`tool whole-screen`:`tool`,children:q(Z,{title:B(`tool-${e.id}`),back:{label:t,onClick:()=>cd(ad)},onClose:sd,children:r?q(r.Component,{...n}):q($,{problems:i})})})}function dd({prompt:e,battle:t}){return e!==null&&t.you?.seat!==`referee`}function fd(e){let{value:t,problems:n}=W(()=>G(()=>import(`./sandbox-Bika2Zwh.js`),__vite__mapDeps([20,2,21])),null);return t?q(t.Sandbox,{...e},e.desk.stage):q($,{problems:n})}function pd(e){let t=ut();return q(`fieldset`,{class:e.cards?`choice cards`:`choice`,children:[q(`legend`,{children:e.label}),e.options.map(({value:n,label:r,disabled:i})=>q(`label`,{children:[q(`input`,{type:`radio`,name:t,checked:n===e.value,disabled:i,onChange:()=>e.onChange(n)}),q(`span`,{children:r})]},n))]})}function md({label:e,value:t,options:n,onChange:r}){let i=ut(),a=e=>e&&r(e.value);return q(`div`,{class:`field`,children:[q(`label`,{for:i,children:e}),q(`select`,{id:i,value:t,onChange:e=>a(n[e.currentTarget.selectedIndex]),children:n.map(e=>q(`option`,{value:e.value,disabled:e.disabled,children:e.label},e.value))})]})}function hd({label:e,value:t,onChange:n}){return q(`label`,{class:`field`,children:[q(`span`,{children:e}),q(`input`,{autocomplete:`off`,autocapitalize:`off`,value:t,onInput:e=>n(e.currentTarget.value)})]})}function gd({label:e,value:t,onChange:n,disabled:r}){return q(`label`,{class:`toggle`,children:[q(`input`,{type:`checkbox`,checked:t,disabled:r,onChange:e=>n(e.currentTarget.checked)}),q(`span`,{children:e})]})}function _d({label:e,value:t,onChange:n,min:r,max:i,step:a=1}){let o=ut(),[s,c]=j(null),l=e=>Math.min(i,Math.max(r,Math.round(e))),u=e=>{c(e),e!==``&&Number(e)===l(Number(e))&&n(Number(e))};return q(`div`,{class:`field`,children:[q(`label`,{for:o,children:e}),q(`div`,{class:`stepper`,children:[q(J,{icon:`minus`,label:B(`less`,{label:e}),disabled:t<=r,onClick:()=>n(l(t-a))}),q(`input`,{id:o,type:`number`,min:r,max:i,value:s??t,onInput:e=>u(e.currentTarget.value),onBlur:()=>{s&&l(Number(s))!==t&&n(l(Number(s))),c(null)}}),q(J,{icon:`plus`,label:B(`more`,{label:e}),disabled:t>=i,onClick:()=>n(l(t+a))})]})]})}var ef=[`dm`,`bbcode`,`discord`,`markdown`,`text`],tf=ns(`format`,`bbcode`);function nf(){return q(md,{label:B(`format`),value:tf.value,onChange:tf.set,options:ef.map(e=>({value:e,label:B(`format-${e}`)}))})}function rf({token:e,battle:t,sight:n,version:r}){let[i,a]=j(!1),o={turn:n.turn,as:i?n.as:`public`},s=W(()=>U.report(e,o,tf.value),[o,tf.value,r]),c=(s.pending?void 0:s.value?.posts)??[void 0],l=tc(),u=async()=>fl(`${t.ruleset}-${o.turn}-${o.as}.png`,await U.picture(e,o));return q(Y,{title:B(`share`),children:[q(`div`,{class:`row pickers`,children:[q(nf,{}),c.map((e,t)=>q(tu,{text:e,children:c.length===1?B(`copy-post`):B(`copy-post-of`,{number:t+1,of:c.length})},t)),q(J,{icon:`save`,disabled:l.busy,onClick:()=>l.run(u),children:B(`save-picture`)})]}),n.as!==`public`&&q(gd,{label:B(`share-secrets`),value:i,onChange:a}),q(`p`,{class:`faint`,children:B(o.as===`public`?`share-is-public`:`share-is-private`)}),q($,{problems:[...s.problems,...l.problems]})]})}function af({token:e,desk:t,turn:n,onTurn:r,Player:i}){let{battle:a}=t,o=a.you?.seat??`public`,[s,c]=j(o),l={turn:n,as:s},{value:u,problems:d}=W(async t=>({eyes:s,played:await U.turn(e,l,t)}),[l,t.report_version]),f=a.seats.filter(({id:e})=>a.finished||o===`referee`||e===o).map(({id:e,title:t})=>({value:e,label:e===`referee`?B(`eyes-all`):t}));return q(x,{children:[q(`div`,{class:`row pickers`,children:[q(`div`,{class:`row turn-picker`,children:[q(J,{icon:`left`,label:B(`turn-earlier`),disabled:n===0,onClick:()=>r(n-1)}),q(md,{label:B(`turn`),value:n,onChange:r,options:t.turns.map((e,t)=>({value:t,label:e}))}),q(J,{icon:`right`,label:B(`turn-later`),disabled:n>=a.last_report,onClick:()=>r(n+1)})]}),f.length>0&&q(md,{label:B(`eyes`),value:s,onChange:c,options:[...f,{value:`public`,label:B(`onlookers`)}]})]}),q($,{problems:d}),u&&q(of,{played:u.played,battle:a,Player:i},`${u.played.turn} ${u.eyes}`),u&&q(rf,{token:e,battle:a,sight:l,version:t.report_version})]})}function of({played:e,battle:t,Player:n}){let[r,i]=j(null);return q(`div`,{class:`columns`,children:[q(`div`,{class:`stack field-side`,children:n?q(n,{scenes:e.scenes,battle:t,turn:e.turn,picture:e.picture,entry:r,setEntry:i}):q(lu,{svg:e.picture})}),q(`article`,{class:`card report`,children:q(Q,{blocks:e.report,entry:r,onEntry:n&&i})})]})}var sf=3600,cf=24*sf,lf=()=>Math.floor(Date.now()/1e3);function uf(){let[e,t]=j(lf);return M(()=>{let e=setInterval(()=>t(lf()),1e3);return()=>clearInterval(e)},[]),e}function df(e){let t={weekday:`short`,day:`numeric`,month:`short`},n={hour:`2-digit`,minute:`2-digit`,timeZoneName:`short`},r=navigator.languages.find(e=>e.startsWith(z.value))??z.value;return new Date(e*1e3).toLocaleString(r,{...t,...n})}function ff(e){let t=Object.entries({days:Math.floor(e/cf),hours:Math.floor(e%cf/sf),minutes:Math.floor(e%sf/60),seconds:e%60}),n=t.findIndex(([,e])=>e>0);return t.slice(n,n+2).filter(([,e])=>e>0).map(([e,t])=>B(`length-${e}`,{count:t})).join(` `)}function pf(e,t){return e.seats.find(e=>e.id===t)?.title??B(`onlookers`)}function mf(e){return e.you!==null&&e.waiting_for.includes(e.you.seat)}function hf(e){return e.finished?e.winner?B(`won`,{seat:pf(e,e.winner)}):B(`drawn`):mf(e)?B(`your-move`):B(`waiting-for`,{seats:os(e.waiting_for.map(t=>pf(e,t)))})}function gf(e){return e.invited_to?B(`you-are-invited`):e.you?B(`you-are`,{seat:pf(e,e.you.seat)}):B(`you-watch`)}var _f=[...[2,5,10,15,30].map(e=>e*60),...[1,3,6,12].map(e=>e*sf),...[1,2,3,5,7,14].map(e=>e*cf)],ep=[`wait`,`draft`,`no-orders`,`bot`];function tp({session:e,battle:t}){let{deadline:n,you:r}=t;if(!n||t.waiting_for.every(e=>e===`referee`))return null;let{draft:i}=e,a=n.late===`draft`&&mf(t)&&i.text.value.trim()!==``;return q(np,{deadline:n,onChange:r?.hosts?()=>cd(`deadline`):void 0,children:[B(`deadline-gives-${n.late}`),` `,a&&B(i.text.value===i.saved.value?`draft-saved`:`draft-unsaved`)]})}function np(e){let{due:t,paused_with:n,allowance:r}=e.deadline,i=uf(),a=(t??i)-i;return q(`div`,{class:t!==null&&a<Math.min(3600,(r??86400)/4)?`deadline urgent`:`deadline`,role:`timer`,children:[q(_l,{name:t===null?`pause`:`clock`}),q(`div`,{children:[q(`p`,{children:[q(`b`,{children:B(t===null?`deadline-paused`:a>0?`deadline-left`:`deadline-passed`,{left:ff(a)})}),` `,q(`span`,{class:`unbroken`,children:t===null?B(`deadline-in-hand`,{left:ff(n??0)}):df(t)})]}),e.children&&q(`p`,{class:`faint`,children:e.children})]}),e.onChange&&q(J,{kind:`quiet`,icon:`right`,label:B(`tool-deadline`),onClick:e.onChange})]})}var rp={allowance:0,late:`wait`};function ip({terms:e,timed:t,onChange:n}){let r=[...new Set([0,e.allowance,..._f])].sort((e,t)=>e-t);return q(`div`,{class:`grid`,children:[q(md,{label:B(`deadline-allowance`),value:e.allowance,options:r.map(e=>({value:e,label:e?ff(e):B(`deadline-no-allowance`)})),onChange:t=>n({...e,allowance:t})}),(t||e.allowance>0)&&q(md,{label:B(`deadline-late`),value:e.late,options:ep.map(e=>({value:e,label:B(`deadline-late-${e}`)})),onChange:t=>n({...e,late:t})})]})}function ap({session:e,asked:t}){let[n,r]=j(Array(t.count).fill(``)),i=N(null);return M(()=>i.current?.querySelector(`input`)?.focus(),[]),q(Y,{title:B(`dice-throw`),children:[q(`p`,{children:t.text}),q(`form`,{class:`stack`,ref:i,onSubmit:t=>{t.preventDefault(),e.enterDice(n.map(Number))},children:[q(op,{sides:t.sides,faces:n,onChange:r}),q(`div`,{class:`row`,children:[q(`button`,{type:`submit`,class:`button primary`,children:B(`dice-enter`)}),q(J,{kind:`quiet`,onClick:()=>e.throwByHand([]),children:B(`dice-give-up`)})]})]})]})}function op(e){let{sides:t,faces:n,onChange:r}=e;return q(`div`,{class:`row`,children:n.map((e,i)=>q(`input`,{class:`face`,type:`number`,inputMode:`numeric`,required:!0,min:1,max:t,"aria-label":B(`dice-face`,{number:i+1,sides:t}),value:e,onInput:e=>r(n.map((t,n)=>n===i?e.currentTarget.value:t))},i))})}function sp({session:e,you:t}){let[n,r]=j(null),[i,a]=j(!1),o=()=>{r(t.rolls.filter(e=>e.by_hand).map(e=>e.id)),a(!1)},s=async t=>{await e.throwByHand(t)?r(null):a(!0)},c=i?e.refusal.value:null,l=t.rolls.map(e=>e.id);return q(x,{children:[q(J,{kind:`quiet`,icon:`die`,onClick:o,children:q(`span`,{class:`roomy`,children:B(`dice`)})}),n&&q(Z,{title:B(`dice-settings`),onClose:()=>r(null),children:[q(`p`,{children:B(`dice-settings-about`)}),q(gd,{label:B(`dice-all`),value:n.length===l.length,onChange:e=>r(e?l:[])}),q(`div`,{class:`indented`,children:t.rolls.map(({id:e,title:t})=>q(gd,{label:t,value:n.includes(e),onChange:t=>r(l.filter(r=>r===e?t:n.includes(r)))},e))}),q($,{problems:c?ps(c.failure):[]}),q(J,{kind:`primary`,disabled:e.busy.value,onClick:()=>s(n),children:B(`save`)})]})]})}function cp({version:e}){let{value:t}=su(e),[n,r]=j(!1);return t?.count?q(`div`,{class:`row`,children:[q(ru,{tone:`bad`,onClick:()=>r(!0),children:[q(`span`,{"aria-hidden":`true`,children:`★`}),` `,B(`house-rules-count`,{count:t.count})]}),n&&q(Z,{title:B(`house-rules`),onClose:()=>r(!1),children:[q(Q,{blocks:t.changes}),q(`div`,{class:`row`,children:[q(`a`,{class:`button plain`,href:ou(`/rules/${t.ruleset}`),children:B(`house-reference`)}),q(`a`,{class:`button plain`,href:ou(`/calculators`),children:B(`house-odds`)})]})]})]}):null}var lp=`/assets/logo-aNNuLhE0.svg`;function up({token:e,battle:t}){let{run:n,busy:r,problems:i}=tc();return K(t.title),q(`div`,{class:`centred stack`,children:[q(`img`,{src:lp,alt:``,width:`88`,height:`88`}),q(`h1`,{children:t.title}),q(`p`,{class:`lead`,children:B(`invitation`,{seat:pf(t,t.invited_to)})}),q(J,{kind:`primary`,disabled:r,onClick:()=>n(async()=>mc(`/battle#${await rl(e)}`)),children:B(`invitation-accept`)}),q($,{problems:i}),q(`p`,{class:`faint`,children:B(`invitation-once`)})]})}var dp=[`none`,`script`,`general`];function fp({session:e,desk:t}){let{adviser:n,you:r}=t.battle,{value:i,pending:a,problems:o}=W(t=>U.advice(e.token,{adviser:n,variant:e.variant},t),[n,r?.moment]),s=a?void 0:i,c=()=>e.setAdvising(!1);return q(Z,{title:B(`advice`),onClose:c,children:[q(`p`,{class:`faint`,role:`status`,children:B(a?`advice-thinking`:`advice-by-${n}`)}),q($,{problems:o}),s&&q(Q,{blocks:s.reasons}),s&&q(`pre`,{children:s.text}),q(J,{kind:`primary`,disabled:!s,onClick:()=>{s&&e.draft.set(s.text.trimEnd()),c()},children:B(`advice-take`)})]})}function pp({value:e,onChange:t}){let n=dp.map(e=>({value:e,label:B(`adviser-${e}`)}));return q(`div`,{class:`stack tight`,children:[q(pd,{label:B(`adviser`),value:e,options:n,onChange:t}),q(`p`,{class:`faint`,children:B(`adviser-${e}-about`)})]})}function mp({text:e,problems:t,onChange:n,onSubmit:r,label:i,placeholder:a}){let o=N(null),s=e.split(`
`);return q(`div`,{class:`stack tight`,children:[q(`div`,{class:`editor`,children:[q(`div`,{class:`lines`,"aria-hidden":`true`,children:s.map((e,n)=>q(`div`,{class:t.some(e=>e.line===n+1)?`faulty`:void 0,children:e||` `},n))}),q(`textarea`,{ref:o,value:e,"aria-label":i??B(`decision-text`),"aria-invalid":t.length>0,placeholder:a??B(`decision-placeholder`),autocapitalize:`off`,autocomplete:`off`,spellcheck:!1,onInput:e=>n(e.currentTarget.value),onKeyDown:e=>e.key===`Enter`&&(e.ctrlKey||e.metaKey)&&r?.()})]}),q($,{problems:t,source:e,onPick:({line:e,column:t})=>{let n=s.slice(0,(e??1)-1).reduce((e,t)=>e+t.length+1,0)+(t??1)-1;o.current?.focus(),o.current?.setSelectionRange(n,n)}})]})}function hp({session:e,desk:t,Planner:n}){let{battle:r,prompt:i}=t,{you:a}=r,o=e.draft.text.value,s=o.trim()===``,c=W(a&&!a.asked&&(i||!s)?async t=>U.preview(e.token,o,t):null,[o,t.version],200),l=e.refusal.value?.draft===o?e.refusal.value:null,u=l?ps(l.failure):[],d=s||c.failure?.offline?[]:c.problems,f=l?.sent===o?u:d,p=r.last_report===r.turn&&r.turn>0,m=W(p||!n?t=>U.turn(e.token,{turn:r.last_report},t):null,t.report_version).value,h=i&&q(Q,{blocks:i.task,more:B(`details`)}),g=q(x,{children:[q(gp,{session:e,desk:t,problems:f,mayBeBlank:!c.pending&&!!c.value}),c.value&&!s&&q(`section`,{class:`preview`,"aria-busy":c.pending,"aria-label":B(`preview`),children:[q(`h3`,{children:B(`preview`)}),q(Q,{blocks:c.value})]})]});return q(`div`,{class:`columns present ${n?`planned`:`typed`}`,children:[q(`div`,{class:`stack field-side`,children:n?q(n,{board:t.board,battle:r,deciding:i!==null,draft:o,setDraft:t=>e.draft.set(t),problems:f,submit:t=>e.submit(t),suggest:()=>e.suggest(),advise:r.adviser===`none`?void 0:()=>e.setAdvising(!0),busy:e.busy.value},t.stage):q(x,{children:[m&&q(lu,{svg:m.picture}),h&&q(Y,{children:h})]})}),q(`div`,{class:`stack`,children:[e.reply.value.length>0&&q(X,{tone:`good`,children:q(Q,{blocks:e.reply.value,unfolded:!0})}),l?.sent!==o&&q($,{problems:u,source:l?.sent}),a?.asked&&q(ap,{session:e,asked:a.asked},a.moment),i&&q(Y,{title:B(`your-decision`),children:[q(`details`,{children:[q(`summary`,{children:B(n?`how-to-write`:`example`)}),q(`div`,{class:`stack`,children:[n&&h,q(`pre`,{children:i.example})]})]}),g]}),i&&e.advising.value&&q(fp,{session:e,desk:t}),q(_p,{desk:t}),a&&!a.asked&&!i&&q(`details`,{class:`card`,open:!s||void 0,children:[q(`summary`,{children:B(`out-of-turn`)}),q(`div`,{class:`stack`,children:g})]}),p&&m&&q(Y,{title:B(`so-far`),children:q(Q,{blocks:m.report.slice(1)})})]})]})}function gp({session:e,desk:t,problems:n,mayBeBlank:r}){let{draft:i}=e,[a,o]=[i.text.value,t.battle.you?.sealed??null],s=a.trim()===``,c=!e.busy.value&&a!==o&&(!s||r),l=()=>void(c&&e.submitDraft());return q(x,{children:[q(mp,{text:a,onChange:e=>i.set(e),onSubmit:l,problems:n}),i.leftover.value&&s&&q(J,{kind:`quiet`,onClick:()=>i.restoreLeftover(),children:B(`restore-draft`)}),o!==null&&q(`div`,{class:`sealed`,role:`status`,children:[q(`span`,{class:`stamp`,children:B(`sealed`)}),q(`p`,{children:B(a===o?`sealed-may-change`:`sealed-differs`)})]}),q(`div`,{class:`row`,children:[q(J,{kind:`primary`,disabled:!c,onClick:l,children:B(o===null?s&&r?`submit-blank`:`submit`:`submit-again`)}),t.prompt&&t.battle.adviser!==`none`&&q(J,{onClick:()=>e.setAdvising(!0),children:B(`advice`)}),o!==null&&a!==o&&q(J,{kind:`quiet`,onClick:()=>i.set(o),children:B(`back-to-sealed`)})]})]})}function _p({desk:{battle:e}}){let t=e.seats.filter(e=>!(e.id===`referee`&&e.bot));return q(Y,{title:B(`at-the-table`),children:[q(`ul`,{class:`list`,children:t.map(({id:t,title:n,bot:r})=>q(`li`,{children:[q(`span`,{children:[n,` `,t===e.you?.seat&&q(`span`,{class:`faint`,children:[`(`,B(`you`),`)`]})]}),r&&q(ru,{children:B(`bot`)}),e.waiting_for.includes(t)&&q(ru,{tone:`seal`,children:B(`thinking`)})]},t))}),q(`p`,{class:`faint`,children:B(`adviser-${e.adviser}-about`)})]})}function em({session:e,desk:t,onRestore:n}){let{rulings:r,returned:i}=t;if(r.length===0)return null;let a=t=>{e.draft.set(t),n()};return q(X,{tone:`seal`,children:q(`div`,{class:`stack tight rulings`,children:[r.length>1&&q(`details`,{children:[q(`summary`,{children:B(`rulings-earlier`,{count:r.length-1})}),q(Q,{blocks:r.slice(0,-1)})]}),q(Q,{blocks:r.slice(-1)}),i&&i!==e.draft.text.value&&q(`div`,{class:`row`,children:q(J,{onClick:()=>a(i),children:B(`rulings-restore`)})})]})})}var tm=class{token;text=I(``);saved=I(``);leftover=I(``);stage;sent;constructor(e){this.token=e;let t=_o(`draft:${e}`,{stage:``,text:``,sent:``,leftover:``});this.text.value=t.text,this.saved.value=t.saved??``,this.leftover.value=t.leftover,this.stage=t.stage,this.sent=t.sent}set(e){this.text.value=e,this.store()}markSent(e){this.sent=e,this.store()}markSaved(e){this.saved.value=e,this.store()}adopt(e){an(()=>{this.saved.value=e,this.set(e)})}enter(e,t){e!==this.stage&&(this.leftover.value=this.text.value===this.sent?``:this.text.value.trim(),this.stage=e,this.sent=t??``,this.adopt(this.sent))}restoreLeftover(){let e=this.leftover.value;this.leftover.value=``,this.set(e)}store(){let e={stage:this.stage,text:this.text.value,sent:this.sent,saved:this.saved.value,leftover:this.leftover.value};es(`draft:${this.token}`,e)}},nm=700;function rm({token:e,desk:t,draft:n},r){let i=nr(()=>t.value?.battle.finished?null:t.value?.stage),a=()=>n.text.value===n.saved.value,o,s=0,c=Promise.resolve(),l=async()=>{let[o,s]=[i.value,n.text.value];if(o){if(!a())await U.saveDraft(e,{stage:o,text:s}),i.value===o&&n.markSaved(s);else if(t.value?.battle.you?.sealed===null&&!r.aborted){let t=await U.draft(e);if(t.stage!==i.value||!a())return;t.text?n.adopt(t.text):n.markSaved(``)}}},u=async()=>{let e=await l().then(()=>void 0,V.from);e?.passing?r.aborted||d(e.pauseMs(s++)):s=0},d=e=>{clearTimeout(o),o=setTimeout(()=>{c=c.then(u)},e)},f=[L(()=>void(i.value&&d(0))),L(()=>void(a()||d(nm)))];addEventListener(`visibilitychange`,()=>d(0),{signal:r}),r.addEventListener(`abort`,()=>{for(let e of f)e()})}var im=2e4,am=D(null),om=D(void 0),sm=class{token;desk=I(null);trouble=I(null);draft;busy=I(!1);refusal=I(null);reply=I([]);advising=I(!1);variant=Math.floor(Math.random()*2**32);round=new AbortController;closed=!1;expecting=[];edits=Promise.resolve();constructor(e){this.token=e,this.draft=new tm(e)}open(){let e=new AbortController,t=()=>void this.refresh();for(let n of[`online`,`offline`,`visibilitychange`])addEventListener(n,t,{signal:e.signal});rm(this,e.signal);let n=L(()=>void(z.value&&sn(t)));return()=>{this.closed=!0;for(let t of[e,this.round])t.abort();n()}}async refresh(){if(this.round.abort(),this.closed)return;this.round=new AbortController;let{signal:e}=this.round;await ec(this.poll(void 0,e)),this.follow(e)}async follow(e){let t=0;for(;!e.aborted&&!this.trouble.value?.wrongLink;){let n=this.trouble.value,r=Math.max(document.hidden?im:0,n?.pauseMs(t)??0);t=n?t+1:0,r&&await new Promise(e=>setTimeout(e,r)),e.aborted||await this.poll(r?void 0:this.desk.value?.version,e)}}async poll(e,t){let n=await U.desk(this.token,e,t).catch(V.from);t.aborted||an(()=>{if(this.trouble.value=n instanceof V?n:null,!(n instanceof V)){for(let e of this.expecting.splice(0))e();n.version!==this.desk.value?.version&&(n.stage!==this.desk.value?.stage&&(this.reply.value=[],this.advising.value=!1),n.stage&&this.draft.enter(n.stage,n.battle.you?.sealed??null),this.desk.value=n)}})}async submit(e){let t=e===this.draft.text.value;t&&this.draft.markSent(e);let n=await this.act(t=>U.submit(this.token,{moment:t,text:e}),e);return!n&&t&&this.draft.markSent(``),n?(this.desk.value?.battle.you?.sealed===e?this.reply.value=[]:this.draft.text.value===e&&this.draft.set(``),!0):!1}async submitDraft(){return await this.edits,this.submit(this.draft.text.value)}enterDice(e){return this.act(t=>U.enterDice(this.token,{moment:t,faces:e}))}throwByHand(e){return this.act(t=>U.throwByHand(this.token,{moment:t,rolls:e}))}setAdvising(e){this.advising.value=e}async suggest(){let e=this.desk.value;return await this.rewrite(async()=>{let t=await U.draft(this.token);return t.text&&t.stage===e?.stage?t.text:e?.battle.adviser===`none`?e.prompt?.example??``:(await U.advice(this.token,{adviser:`script`,variant:this.variant})).text},e=>e.trimEnd())!==void 0}edit(e,t,n){let r=this.desk.value?.battle.ruleset??``;return this.rewrite(t=>U.plan(this.token,r,{draft:t,query:e,sandbox:n?.seat}),t,n?.draft)}rewrite(e,t,n=this.draft){let r=this.edits.then(async()=>{let r=n.text.value;try{let i=await e(r);return n.text.value===r?(this.refusal.value=null,n.set(t(i)),i):void 0}catch(e){this.refusal.value={failure:V.from(e),draft:r,sent:r}}});return this.edits=r,ec(r)}async act(e,t){let n=this.desk.value;if(this.busy.value||!n?.battle.you)return!1;this.busy.value=!0,this.refusal.value=null;let r=await ec(e(n.battle.you.moment)).catch(V.from),i=new Promise(e=>this.expecting.push(e));return await this.refresh(),r instanceof V||await i,this.busy.value=!1,r instanceof V?this.refusal.value={failure:r,draft:this.draft.text.value,sent:t}:this.desk.value?.stage===n.stage&&(this.reply.value=r.blocks),!(r instanceof V)}};function cm({token:e}){let t=ct(()=>new sm(e),[e]);st(()=>t.open(),[t]);let[n,r]=[t.desk.value,t.trouble.value],i=r?.wrongLink?il(e):void 0;return st(()=>void(i&&mc(`/battle#${i}`)),[i]),r?.wrongLink?i?null:q(sl,{what:`link`}):q(am,{value:t,children:[r&&q(iu,{children:[q(`p`,{children:r.offline?B(`connection-lost`):r.message}),q(`p`,{class:`faint`,children:B(`trying-again`)})]}),n?.battle.invited_to&&q(up,{token:e,battle:n.battle}),n&&!n.battle.invited_to&&q(lm,{session:t,desk:n})]})}function lm({session:e,desk:t}){let{battle:n}=t,r=uc(n.ruleset),[i,a]=j(n.finished?n.last_report:null),[o,s]=j(null),c=i===null&&dd(t)&&o===t.stage,l=(e,n=!1)=>{a(e),s(n?t.stage:null)},u=N(null),d=e=>{l(e),scrollTo(0,0),u.current?.focus({preventScroll:!0})},f=N(n);st(()=>{let e=f.current;f.current=n,n.finished&&!e.finished?d(n.last_report):n.turn>e.turn?d(Math.min(e.turn,n.last_report)):(n.turn<e.turn||n.last_report<e.last_report)&&d(null)},[n]),M(()=>tl(e.token),[e]),K(mf(n)?`● ${B(`your-move`)} · ${n.title}`:n.title);let p=r.value??(r.failure?{}:null);return q(pu,{value:n.ruleset,children:q(`div`,{class:`battle stack`,"aria-busy":e.busy.value,"data-turn":n.turn,"data-finished":n.finished,"data-moment":n.you?.moment,children:[q(um,{session:e,desk:t}),q(cp,{version:t.report_version}),q(`nav`,{class:`tabs`,"aria-label":B(`battle-sections`),ref:u,tabIndex:-1,children:[!n.finished&&q(`button`,{type:`button`,"aria-current":i===null&&!c,onClick:()=>l(null),children:B(`tab-present`)}),q(`button`,{type:`button`,"aria-current":i!==null,onClick:()=>a(n.last_report),children:B(`tab-chronicle`)}),dd(t)&&q(`button`,{type:`button`,"aria-current":c,onClick:()=>l(null,!0),children:B(`tab-sandbox`)}),td(n)&&q(`button`,{type:`button`,"aria-haspopup":`dialog`,onClick:()=>cd(`forum`),children:B(`tab-forum`)}),q(`span`,{class:mf(n)?`standing mine`:`standing`,role:`status`,children:hf(n)})]}),q(tp,{session:e,battle:n}),i===null&&t.missed.length>0&&q(X,{tone:`seal`,children:q(Q,{blocks:t.missed})}),q(em,{session:e,desk:t,onRestore:()=>l(null)}),p&&c&&q(fd,{session:e,desk:t,Planner:p.Planner,Player:p.Player}),p&&i===null&&!c&&q(hp,{session:e,desk:t,Planner:p.Planner}),p&&i!==null&&q(af,{token:e.token,desk:t,turn:i,onTurn:a,Player:p.Player}),i!==null&&mf(n)&&q(`div`,{class:`onward`,children:q(J,{kind:`primary`,onClick:()=>d(null),children:[B(`to-your-move`),q(_l,{name:`right`})]})})]})})}function um({session:e,desk:t}){let{battle:n,practice:r}=t;return q(`div`,{class:`battle-head`,children:[q(`h1`,{children:n.title}),q(`div`,{class:`row`,children:[n.you&&!n.finished&&q(sp,{session:e,you:n.you}),n.finished&&q(J,{kind:`quiet`,icon:`die`,onClick:()=>cd(`audit`),children:q(`span`,{class:`roomy`,children:B(`tool-audit`)})}),q(ld,{session:e,desk:t}),q(`a`,{class:`button quiet`,href:`/links#${e.token}`,children:[q(_l,{name:`link`}),q(`span`,{class:`roomy`,children:B(`links`)})]})]}),q(`p`,{class:`faint`,children:[n.turn_title,` · `,gf(n),` `,r&&q(ru,{children:B(`practice`)})]})]})}var dm=matchMedia(`(prefers-color-scheme: dark)`),fm=I(dm.matches);dm.addEventListener(`change`,()=>{fm.value=dm.matches});var pm=ns(`dark`,null),mm=nr(()=>pm.value??fm.value);function hm(){pm.set(mm.value===fm.value?!mm.value:null)}L(()=>{document.documentElement.dataset.theme=mm.value?`dark`:`light`});function gm(){return matchMedia(`(prefers-reduced-motion: reduce)`).matches}function _m({house:e}){let{pathname:t,hash:n}=dc.value;return au()?e?q(X,{tone:e.count>0?`seal`:`plain`,children:q(`div`,{class:`stack tight`,children:[q(`p`,{children:B(`following`,{battle:e.battle})}),e.count>0&&q(`details`,{children:[q(`summary`,{children:B(`house-rules-count`,{count:e.count})}),q(Q,{blocks:e.changes})]}),q(`div`,{class:`row`,children:[q(`a`,{class:`chip`,href:`/battle#${au()}`,children:B(`following-back`)}),q(`a`,{class:`chip`,href:t,children:B(`following-stop`)})]})]})}):null:n?q(X,{tone:`bad`,children:B(`following-unknown`)}):null}function eh({ruleset:e,id:t}){return e&&t?q(rh,{ruleset:e,id:t},`${e} ${t}`):q(nh,{})}async function th(){let{games:e}=await U.library(),t=e.map(async e=>({...e,calculators:(await lc(e.id)).calculators??[]}));return(await Promise.all(t)).filter(({calculators:e})=>e.length>0)}function nh(){let{value:e,problems:t}=W(th,null),{value:n}=su(),r=e?.filter(({id:e})=>e===(n?.ruleset??e));return K(B(`calculators`)),q(`div`,{class:`narrow stack`,children:[q(`h1`,{children:B(`calculators`)}),q(`p`,{class:`faint`,children:B(`calculators-about`)}),q(pu,{value:n?.ruleset??``,children:q(_m,{house:n})}),q($,{problems:t}),r?.map(e=>q(Y,{title:e.title,children:q(`ul`,{class:`list`,children:e.calculators.map(({id:t})=>q(`li`,{children:q(`div`,{children:[q(`a`,{href:ou(`/calculators/${e.id}/${t}`),children:B(`${e.id}-calculator-${t}`)}),q(`p`,{class:`faint`,children:B(`${e.id}-calculator-${t}-about`)})]})},t))})},e.id))]})}function rh({ruleset:e,id:t}){let{value:n,problems:r}=uc(e),{value:i}=su(),a=n?.calculators?.find(e=>e.id===t);return K(a&&B(`${e}-calculator-${t}`)),a?q(pu,{value:e,children:q(`div`,{class:`stack`,children:[q(`h1`,{children:B(`${e}-calculator-${t}`)}),q(`p`,{class:`faint`,children:B(`${e}-calculator-${t}-about`)}),q(_m,{house:i?.ruleset===e?i:void 0}),q(a.Component,{}),q(`div`,{class:`row`,children:q(tu,{text:dc.value.href,children:B(`copy-calculation`)})})]})}):n?q(sl,{what:`page`}):q($,{problems:r})}var ih=`person`,ah=ns(`host-key`,``);function oh(e){return{value:e,label:as(`player-${e}`)??e}}var sh=16;function ch({file:e,library:t,onClose:n}){let[r,i]=j(ah.value),a=e.size>sh*1024*1024,o=async()=>U.inspect({file:await e.text(),host_key:r}),s=!a&&(r!==``||!t.needs_host_key),{value:c,failure:l,problems:u,pending:d}=W(s?o:null,r);return q(Z,{title:c?.title??e.name,onClose:n,children:[a&&q(X,{tone:`bad`,children:B(`import-too-large`,{limit:sh})}),q($,{problems:u}),!a&&(!s||l?.status===403)&&q(x,{children:[q(hd,{label:B(`host-key`),value:ah.value,onChange:ah.set}),q(J,{kind:`primary`,onClick:()=>i(ah.value),children:B(`import-check`)})]}),s&&d&&!c&&q(X,{children:B(`import-checking`)}),c&&q(lh,{file:e,battle:c,bots:t.bots})]})}function lh({file:e,battle:t,bots:n}){let[r,i]=j({}),{run:a,busy:o,problems:s}=tc(),c=async()=>{let n=Object.fromEntries(Object.entries(r).filter(([,e])=>e!==ih)),{token:i}=await U.importBattle({file:await e.text(),bots:n,host_key:ah.value});tl(i),pc(`/${t.finished?`battle`:`links`}#${i}`)},l=[ih,...n].map(oh);return q(x,{children:[q(X,{tone:`good`,children:B(t.finished?`import-sound-over`:`import-sound`,{turn:t.turn_title})}),!t.finished&&q(x,{children:[q(`p`,{class:`faint`,children:[B(`import-about`),` `,t.has_deadline&&B(`import-paused`)]}),t.seats.map(({id:e,title:t})=>q(md,{label:t,value:r[e]??`person`,options:l,onChange:t=>i({...r,[e]:t})},e))]}),q($,{problems:s}),q(J,{kind:`primary`,disabled:o,onClick:()=>a(c),children:B(`import-start`)})]})}var uh=[[118,96],[138,138],[112,182]],dh=[[322,84],[300,128],[330,172]],fh=[[52,236],[74,246],[96,234],[362,236],[384,226],[404,240],[186,50],[206,42]];function ph(){return q(`svg`,{class:`landscape`,viewBox:`0 0 440 280`,"aria-hidden":`true`,children:[q(`circle`,{class:`sun`,cx:`372`,cy:`44`,r:`24`}),q(`path`,{class:`far`,d:`M0 78q30-46 62-24 26-42 58-6 22-8 44 30zM270 70q28-34 52-14 30-16 52 4 30-18 66 10z`}),q(`path`,{class:`hill`,d:`M20 150q28-52 62-6 8 12-30 14-36 0-32-8zM352 138q30-50 66-2 6 12-32 12-38 0-34-10z`}),q(`path`,{class:`river`,d:`M246 0c-22 48 6 70-18 116s-34 70-8 104 6 46 0 60`}),q(`path`,{class:`bridge`,d:`M200 132l36 14M196 143l36 14`}),fh.map(([e,t])=>q(`path`,{class:`pine`,d:`M${e} ${t}m0-18l11 20h-7v6h-8v-6h-7z`},e)),q(`path`,{class:`march west`,d:`M160 138q26 0 50 7t58-10m-12-5l13 5-8 11`}),q(`path`,{class:`march east`,d:`M310 186q-30 40-130 22m10-8l-11 8 8 10`}),uh.map(([e,t])=>q(`path`,{class:`counter west`,d:`M${e} ${t}m-15-14h22l11 14-11 14h-22z`},e)),dh.map(([e,t])=>q(`path`,{class:`counter east`,d:`M${e} ${t}m15-14h-22l-11 14 11 14h22z`},e))]})}var mh=`sengoku-first`,hh=15e3;function gh(){let{value:e,problems:t}=W(U.library,null),n=tc();K(void 0);let r=e?.scenarios.find(({id:e})=>e===mh)??e?.scenarios[0],i=({id:t,seats:[r,...i]})=>n.run(async()=>{if(e?.needs_host_key)return pc(`/new?scenario=${t}&alone=true`);let n=Object.fromEntries(i.map(e=>[e.id,`script`]));pc(`/battle#${(await U.start({scenario:t,seat:r?.id??``,bots:n,adviser:`general`})).token}`)});return q(`div`,{class:`stack loose`,children:[q(`section`,{class:`hero`,children:[q(`div`,{class:`stack`,children:[q(`h1`,{children:B(`front-title`)}),q(`p`,{class:`lead`,children:B(`front-lead`)}),q(`div`,{class:`row`,children:[q(J,{kind:`primary`,disabled:!r||n.busy,onClick:()=>r&&i(r),children:B(`play-bot`)}),q(`a`,{class:`button plain`,href:`/new`,children:B(`play-friends`)}),q(`a`,{class:`button plain`,href:`/editor`,children:B(`scenario-make`)})]}),q(`p`,{class:`faint`,children:B(`front-no-accounts`)}),q($,{problems:[...t,...n.problems]})]}),q(ph,{})]}),el.value.length>0&&q(tg,{}),e&&q(_h,{library:e,onPlay:i}),e&&q(eg,{library:e})]})}function _h({library:e,onPlay:t}){return q(`div`,{class:`grid`,children:e.games.map(n=>q(Y,{title:n.title,children:[q(`p`,{children:as(`blurb-${n.id}`)}),q(`ul`,{class:`list`,children:e.scenarios.filter(({ruleset:e})=>e===n.id).map(e=>q(`li`,{children:[q(`a`,{href:`/new?scenario=${e.id}`,children:e.title}),q(J,{kind:`quiet`,icon:`play`,label:B(`play-bot-in`,{title:e.title}),onClick:()=>t(e)})]},e.id))})]},n.id))})}function eg({library:e}){let[t,n]=j(null);return q(`div`,{class:`row`,children:[q(nu,{accept:``,onFile:n,children:B(`import`)}),q(`p`,{class:`faint`,children:B(`import-what`)}),t&&q(ch,{file:t,library:e,onClose:()=>n(null)})]})}function tg(){let[e,t]=j(0),[n,r]=j(null);M(()=>{let e=setInterval(()=>document.hidden||t(Date.now()),hh);return()=>clearInterval(e)},[]);let i=e=>{nl(e),r(null)};return q(Y,{title:B(`your-battles`),children:[q(`ul`,{class:`list shelf`,children:el.value.map(t=>q(ng,{token:t,tick:e,onForget:()=>r(t)},t))}),n&&q(Z,{title:B(`forget`),onClose:()=>r(null),children:[q(`p`,{children:B(`forget-about`)}),q(J,{kind:`primary`,onClick:()=>i(n),children:B(`forget`)})]})]})}function ng({token:e,tick:t,onForget:n}){let{value:r,failure:i,problems:a}=W(()=>U.battle(e),t);return!r&&!i?.wrongLink?i?q(`li`,{children:q($,{problems:a})}):null:q(`li`,{children:[r?q(`div`,{children:[q(`a`,{href:`/battle#${e}`,children:r.title}),` `,q(ru,{tone:mf(r)?`seal`:`plain`,children:hf(r)}),q(`p`,{class:`faint`,children:[r.turn_title,` · `,gf(r),r.deadline?.due&&` · ${B(`deadline-until`,{time:df(r.deadline.due)})}`]})]}):q(`span`,{class:`faint`,children:B(`link-replaced`)}),q(J,{kind:`quiet`,icon:`close`,label:B(`forget`),onClick:r?n:()=>nl(e)})]})}function rg({token:e}){let[t,n]=j(0),{value:r,failure:i,problems:a}=W(()=>Promise.all([U.battle(e),U.links(e)]),t);if(K(B(i?.wrongLink?`missing-link`:`links`)),i?.wrongLink)return q(sl,{what:`link`});if(!r)return q($,{problems:a});let[o,s]=r,c=t=>t.token===e&&t.seat!==null,l=async r=>{if(c(r))return mc(`/links#${await rl(e)}`);await U.replaceLink(e,{old:r.token}),n(t+1)};return q(`div`,{class:`narrow stack`,children:[q(`h1`,{children:B(`links-title`,{title:o.title})}),q(`div`,{class:`row`,children:q(`a`,{class:`button primary`,href:`/battle#${e}`,children:B(`to-battle`)})}),/^(localhost|127\.|\[::1\])/.test(location.hostname)&&q(X,{children:B(`links-local`)}),[...s.filter(e=>!c(e)),...s.filter(c)].map(e=>q(ig,{battle:o,link:e,own:c(e),onReplace:()=>l(e)},e.seat??``))]})}function ig({battle:e,link:t,own:n,onReplace:r}){let[i,a]=j(!1),o=tc(),s=pf(e,t.seat),c=`${location.origin}/battle#${t.token}`,l=t.seat===null?`public`:t.invitation?`invitation`:n?`own`:`seat`;return q(Y,{title:n?`${s} (${B(`you`)})`:s,children:[q(`p`,{children:B(`link-${l}`)}),q(`input`,{class:`url`,readOnly:!0,"aria-label":B(`link-of`,{seat:s}),value:c,onFocus:e=>e.currentTarget.select()}),q(`div`,{class:`row`,children:[q(tu,{text:c,children:B(`copy-link`)}),t.replaceable&&q(J,{kind:`quiet`,onClick:()=>a(!0),children:B(`replace`)})]}),i&&q(Z,{title:B(`link-of`,{seat:s}),onClose:()=>a(!1),children:[q(`p`,{children:B(`replace-about`)}),q($,{problems:o.problems}),q(J,{kind:`primary`,disabled:o.busy,onClick:()=>o.run(()=>r().then(()=>a(!1))),children:B(`replace-confirm`)})]})]})}var ag=null;function og(e){ag=e,pc(`/new`)}function sg(e){ag=e,pc(`/lab`)}function cg(){let e=ag;return ag=null,e}var lg=`forum referee`;function ug(){let{value:e,problems:t}=W(U.library,null),[n,r]=hc({scenario:``,alone:!1}),[i,a]=j(cg),o=W(i===null?null:()=>U.readScenario(i),i);if(K(B(`new-battle`)),!e)return q($,{problems:t});let s=e.scenarios.find(({id:e})=>e===n.scenario)??e.scenarios[0],c=i===null?s:o.value,l=[...e.games.map(({id:t,title:n})=>({title:n,offered:e.scenarios.filter(({ruleset:e})=>e===t)})),...o.value?[{title:B(`scenario-yours`),offered:[o.value]}]:[]],u=e=>{a(null),r({scenario:e})};return q(`div`,{class:`narrow stack`,children:[q(`h1`,{children:B(`new-battle`)}),q(Y,{title:B(`scenario`),children:[l.map(({title:e,offered:t})=>q(pd,{cards:!0,label:e,value:c?.id,options:t.map(({id:e,title:t})=>({value:e,label:t})),onChange:e=>e&&u(e)},e)),q(`div`,{class:`row`,children:[q(nu,{accept:`.toml,.txt`,onFile:async e=>a(await dl(e)),children:B(`scenario-file`)}),q(`a`,{class:`button plain`,href:`/editor`,children:B(`scenario-make`)})]}),q($,{problems:o.problems,source:i??void 0})]}),c&&c.house_rules.length>0&&q(dg,{scenario:c}),c&&q(fg,{library:e,scenario:c,source:i===null?{scenario:c.id}:{scenario_text:i},alone:n.alone},c.seats.map(({id:e})=>e).join())]})}function dg({scenario:e}){return q(Y,{title:B(`house-rules`),children:q(`ul`,{class:`indented`,children:e.house_rules.map(e=>q(`li`,{children:e},e))})})}function fg({library:e,scenario:{seats:t},source:n,alone:r}){let[i,a]=j(t[0]?.id??`referee`),o=i===lg?`referee`:i,[s,c]=j({}),[l,u]=j(),[d,f]=j(rp),p=tc(),m=e=>!r&&(e<2||o===`referee`)?ih:`script`,h=t.map((e,t)=>({...e,player:s[e.id]??m(t)})).filter(({id:e})=>e!==o),g=h.some(({player:e})=>e===ih),_=l??(g?`script`:`general`),v=async()=>{let e=Object.fromEntries(h.filter(({player:e})=>e!==ih).map(({id:e,player:t})=>[e,t])),t=g&&d.allowance?d:{},{token:r}=await U.start({...n,...t,seat:o,bots:e,adviser:_,host_key:ah.value});tl(r),pc(`${i===lg?ed:g?`/links`:`/battle`}#${r}`)},y=[i===lg?{value:ih,label:B(`player-on-forum`)}:oh(ih),...e.bots.map(oh)],b=[...t.map(({id:e,title:t})=>({value:e,label:t})),{value:`referee`,label:B(`referee`)},{value:lg,label:B(`forum-referee`)}];return q(Y,{children:[q(pd,{label:B(`your-seat`),value:i,options:b,onChange:a}),q(`p`,{class:`faint`,children:B(i===lg?`as-forum-referee`:o===`referee`?`as-referee`:`no-referee`)}),q(`div`,{class:`grid`,children:h.map(({id:e,title:t,player:n})=>q(md,{label:t,value:n,options:y,onChange:t=>c({...s,[e]:t})},e))}),q(pp,{value:_,onChange:u}),g&&q(ip,{terms:d,onChange:f}),e.needs_host_key&&q(hd,{label:B(`host-key`),value:ah.value,onChange:ah.set}),q($,{problems:p.problems}),q(J,{kind:`primary`,disabled:p.busy,onClick:()=>p.run(v),children:B(`start-battle`)})]})}function pg({ruleset:e,rule:t}){let{value:n,pending:r,problems:i}=su();if(au()&&r&&!n)return q($,{problems:i});let a=e??n?.ruleset;return a?q(hg,{ruleset:a,wanted:t?.toUpperCase(),house:n?.ruleset===a?n:void 0}):q(mg,{})}function mg(){let{value:e,problems:t}=W(U.library,null);return K(B(`rules`)),q(`div`,{class:`narrow stack`,children:[q(`h1`,{children:B(`rules`)}),q($,{problems:t}),e?.games.map(({id:e,title:t})=>q(Y,{title:q(`a`,{href:`/rules/${e}`,children:t}),children:q(`p`,{children:as(`blurb-${e}`)})},e))]})}function hg({ruleset:e,wanted:t,house:n}){let r=n&&au(),{value:i,failure:a,problems:o}=W(()=>U.rules(e,r),[e,r]),[s,c]=j(``);if(K(i?.title),M(()=>document.getElementById(`rule-${t}`)?.scrollIntoView(),[t,i]),a&&!a.passing)return q(sl,{what:`page`});if(!i)return q($,{problems:o});let l=i.rules.filter(e=>ss(gg(e)).includes(ss(s.trim()))),u=[...new Set(l.map(({chapter:e})=>e))].map(e=>({title:e,rules:l.filter(({chapter:t})=>t===e)}));return q(pu,{value:e,children:q(`div`,{class:`narrow stack`,children:[q(`h1`,{children:i.title}),q(_m,{house:n}),q(`p`,{class:`faint`,children:i.preface}),q(hd,{label:B(`rules-search`),value:s,onChange:c}),q(`nav`,{class:`row`,"aria-label":B(`rules-chapters`),children:u.map(({title:t,rules:n})=>q(`a`,{class:`chip`,href:ou(`/rules/${e}/${n[0]?.id}`),children:t},t))}),l.length===0&&q(`p`,{role:`status`,children:B(`rules-none`)}),u.map(({title:n,rules:r})=>q(Y,{title:n,children:r.map(({id:n,title:r,changed:i,text:a})=>q(`div`,{id:`rule-${n}`,class:`rule`,"aria-current":n===t||void 0,children:[q(`h3`,{children:[q(`a`,{href:ou(`/rules/${e}/${n}`),children:[`§`,n]}),` `,r,` `,i&&`★`]}),q(Q,{blocks:a})]},n))},n))]})})}function gg({id:e,title:t,text:n}){return`§${e} ${t} ${n.flatMap(({kind:e,...t})=>Object.values(t))}`}var _g=I(!1);addEventListener(`vite:preloadError`,()=>{_g.value=!0});function e_({path:e,token:t}){let[n,r,i]=e.split(`/`).filter(Boolean);switch(n){case void 0:return q(gh,{});case`new`:return q(ug,{});case`editor`:return q(t_,{id:r});case`lab`:return q(n_,{});case`battle`:return q(cm,{token:t},t);case`links`:return q(rg,{token:t},t);case`rules`:return q(pg,{ruleset:r,rule:i},r);case`calculators`:return q(eh,{ruleset:r,id:i});default:return q(sl,{what:`page`})}}function t_({id:e}){let{value:t,problems:n}=W(()=>G(()=>import(`./editor-YV-yCPzF.js`).then(e=>e.t),__vite__mapDeps([22,23,24])),null);return t?q(t.default,{id:e}):q($,{problems:n})}function n_(){let{value:e,problems:t}=W(()=>G(()=>import(`./lab-CGsUWXse.js`),__vite__mapDeps([25,26])),null);return e?q(e.default,{}):q($,{problems:t})}function r_(){let e=z.value===`ru`?`en`:`ru`,t=e===`ru`?`Русский`:`English`;return q(`header`,{class:`masthead`,children:[q(`a`,{class:`brand`,href:`/`,children:[q(`img`,{src:lp,alt:``,width:`36`,height:`36`}),q(`span`,{children:`Gunbai`})]}),q(`nav`,{"aria-label":B(`site-sections`),children:[q(`a`,{href:`/editor`,children:B(`scenario-editor`)}),q(`a`,{href:`/lab`,children:B(`lab`)}),q(`a`,{href:ou(`/rules`),children:B(`rules`)}),q(`a`,{href:ou(`/calculators`),children:B(`calculators`)})]}),q(`button`,{type:`button`,class:`switch`,lang:e,"aria-label":t,onClick:()=>z.set(e),children:t.slice(0,3)}),q(`button`,{type:`button`,class:`switch`,"aria-label":B(mm.value?`theme-light`:`theme-dark`),onClick:hm,children:q(_l,{name:mm.value?`sun`:`moon`})})]})}var i_=document.getElementById(`app`);i_&&function(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=b(x,{children:[t]}),a=[],o=[],se(n,n.__k,i||p,p,n.namespaceURI,i?null:n.firstChild?_.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),ue(a,n.__k,o),n.__k.props.children=null}(q(function(){let e=N(null),{pathname:t,hash:n}=dc.value,r=N(t);return M(()=>{r.current!==t&&e.current?.focus({preventScroll:!0}),r.current=t},[t]),q(x,{children:[q(r_,{}),q(`main`,{ref:e,tabIndex:-1,children:q(e_,{path:t,token:n.slice(1)})}),q(_u,{}),_g.value&&q(iu,{children:[q(`p`,{children:B(`part-not-loaded`)}),q(J,{onClick:()=>location.reload(),children:B(`reload`)})]})]})},{}),i_);export{hc as $,td as A,x as At,Y as B,tf as C,ct as Ct,hd as D,ut as Dt,_d as E,st as Et,lu as F,_l as G,tu as H,cu as I,pl as J,ml as K,Z as L,gu as M,pu as N,gd as O,j as Ot,Q as P,nl as Q,au as R,nf as S,I as St,md as T,N as Tt,nu as U,ru as V,X as W,fl as X,dl as Y,q as Z,pf as _,as as _t,oh as a,tc as at,ff as b,ns as bt,am as c,V as ct,pp as d,ps as dt,pc as et,ap as f,ms as ft,ip as g,z as gt,np as h,ss as ht,ah as i,G as it,$ as j,D as jt,ed as k,M as kt,tm as l,U as lt,op as m,os as mt,sg as n,K as nt,gm as o,W as ot,sp as p,is as pt,hl as q,cg as r,lc as rt,om as s,ec as st,og as t,mc as tt,mp as u,H as ut,cf as v,B as vt,pd as w,lt as wt,of as x,es as xt,sf as y,_o as yt,J as z};
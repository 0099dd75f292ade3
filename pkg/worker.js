// src/js/describe.ts
function kindOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
function describe(value) {
  if (typeof value === "string") return value.length <= 40 ? JSON.stringify(value) : "a long string";
  if (value == null || typeof value === "number" || typeof value === "boolean") return String(value);
  const kind = kindOf(value);
  return `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}

// src/js/model.ts
var BYTES = /* @__PURE__ */ Symbol.for("nextsum.model");
function createModel(bytes) {
  const kind = kindOf(bytes);
  if (kind !== "Uint8Array" && kind !== "ArrayBuffer") {
    throw new TypeError(`bytes must be a Uint8Array or an ArrayBuffer, not ${describe(bytes)}`);
  }
  const view = kind === "ArrayBuffer" ? new Uint8Array(bytes) : bytes;
  const model = { [Symbol.toStringTag]: "NextSumModel" };
  return Object.freeze(Object.defineProperty(model, BYTES, { value: new Uint8Array(view) }));
}
function isModel(value) {
  return typeof value === "object" && value !== null && BYTES in value;
}
function bytesOf(model) {
  return model[BYTES];
}

// src/js/arguments.ts
var MAX_INPUT_UNITS = 16e6;
var LENGTHS = ["short", "normal", "long"];
var FORMATS = ["text", "markdown", "html", "lines"];
var OPTION_NAMES = ["length", "sentences", "ratio", "maxWords", "maxChars", "format", "query", "title", "model"];
var KEYWORD_OPTION_NAMES = ["count", "format", "title", "model"];
var USUAL_KEYWORD_COUNT = 8;
var MAX_COUNT = 2 ** 30;
function checkText(text, name = "text") {
  if (typeof text !== "string") throw new TypeError(`${name} must be a string, not ${describe(text)}`);
  checkSize(text.length, name);
  return text;
}
function checkInputs(texts) {
  if (!Array.isArray(texts)) throw new TypeError(`texts must be an array of documents, not ${describe(texts)}`);
  const inputs = Array.from(texts, (input, at) => checkInput(input, `texts[${at}]`));
  const units = inputs.reduce((sum, { text, title = "" }) => sum + text.length + title.length, 0);
  checkSize(units, "texts");
  return inputs;
}
function checkInput(input, name) {
  if (typeof input === "string") return { text: checkText(input, name), format: void 0, title: void 0 };
  if (kindOf(input) !== "Object") {
    throw new TypeError(`${name} must be a string or { text, format, title }, not ${describe(input)}`);
  }
  const { text, format, title } = input;
  return {
    text: checkText(text, `${name}.text`),
    format: format === void 0 ? void 0 : checkChoice(format, `${name}.format`, FORMATS),
    title: checkOptionalText(title, `${name}.title`)
  };
}
function checkOptions(options = {}, others = []) {
  const given = checkNames(options, OPTION_NAMES, others);
  const { length = "normal", sentences, ratio, maxWords, maxChars, format = "text", query, title, model } = given;
  return {
    length: checkChoice(length, "length", LENGTHS),
    sentences: checkCount(sentences, "sentences"),
    ratio: checkRatio(ratio),
    maxWords: checkCount(maxWords, "maxWords"),
    maxChars: checkCount(maxChars, "maxChars"),
    format: checkChoice(format, "format", FORMATS),
    query: checkOptionalText(query, "query"),
    title: checkOptionalText(title, "title"),
    model: checkModel(model)
  };
}
function checkKeywordOptions(options = {}, others = []) {
  const { count, ...rest } = checkNames(options, KEYWORD_OPTION_NAMES, others);
  const { format, title, model } = checkOptions(rest, others);
  return { count: checkCount(count, "count") ?? USUAL_KEYWORD_COUNT, format, title, model };
}
function checkSignal(signal) {
  if (signal === void 0 || kindOf(signal) === "AbortSignal") return signal;
  throw new TypeError(`signal must be an AbortSignal, not ${describe(signal)}`);
}
function checkNames(options, names, others) {
  if (kindOf(options) !== "Object") throw new TypeError(`options must be an object, not ${describe(options)}`);
  for (const name of Object.keys(options)) {
    if (!names.includes(name) && !others.includes(name)) {
      throw new TypeError(`unknown option ${describe(name)}: options are ${[...names, ...others].join(", ")}`);
    }
  }
  return options;
}
function checkOptionalText(text, name) {
  return text === void 0 ? void 0 : checkText(text, name);
}
function checkSize(units, name) {
  if (units > MAX_INPUT_UNITS) {
    throw new RangeError(`${name} is too long: it accepts at most 16 million UTF-16 units, not ${units}`);
  }
}
function checkChoice(value, name, choices) {
  if (choices.includes(value)) return value;
  const message = `${name} must be one of ${choices.map(describe).join(", ")}, not ${describe(value)}`;
  throw typeof value === "string" ? new RangeError(message) : new TypeError(message);
}
function checkCount(value, name) {
  if (value === void 0) return void 0;
  if (typeof value === "number" && Number.isInteger(value) && value >= 1) return Math.min(value, MAX_COUNT);
  const message = `${name} must be a whole number of at least 1, not ${describe(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}
function checkRatio(value) {
  if (value === void 0) return void 0;
  if (typeof value === "number" && value > 0 && value <= 1) return Math.max(value, 1 / MAX_COUNT);
  const message = `ratio must be a number above 0 and up to 1, not ${describe(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}
function checkModel(model) {
  if (model === void 0 || isModel(model)) return model;
  throw new TypeError(`model must be a Model from loadModel(bytes), not ${describe(model)}`);
}

// src/js/worker/spawn-web.ts
var blobUrl;
var blobIsRefused = false;
function spawn() {
  let worker2;
  let isStopped = false;
  return {
    async ask(request) {
      if (!worker2 && !blobIsRefused) {
        try {
          blobUrl ??= URL.createObjectURL(new Blob(['"use strict";(()=>{var Se=Object.defineProperty;var ee=(n,e)=>{for(var t in e)Se(n,t,{get:e[t],enumerable:!0})};var Z={};ee(Z,{countWords:()=>ct,describe:()=>ot,explain:()=>nt,explainMany:()=>rt,keywords:()=>st,loadModel:()=>ut,outline:()=>it,summarize:()=>et,summarizeMany:()=>tt});function M(n){return Object.prototype.toString.call(n).slice(8,-1)}function d(n){if(typeof n=="string")return n.length<=40?JSON.stringify(n):"a long string";if(n==null||typeof n=="number"||typeof n=="boolean")return String(n);let e=M(n);return`${/^[AEIO]/.test(e)?"an":"a"} ${e}`}var z=Symbol.for("nextsum.model");function F(n){let e=M(n);if(e!=="Uint8Array"&&e!=="ArrayBuffer")throw new TypeError(`bytes must be a Uint8Array or an ArrayBuffer, not ${d(n)}`);let t=e==="ArrayBuffer"?new Uint8Array(n):n;return Object.freeze(Object.defineProperty({[Symbol.toStringTag]:"NextSumModel"},z,{value:new Uint8Array(t)}))}function te(n){return typeof n=="object"&&n!==null&&z in n}function ne(n){return n[z]}var Me=16e6,Oe=["short","normal","long"],re=["text","markdown","html","lines"],ke=["length","sentences","ratio","maxWords","maxChars","format","query","title","model"],Te=["count","format","title","model"],Ie=8,oe=2**30;function m(n,e="text"){if(typeof n!="string")throw new TypeError(`${e} must be a string, not ${d(n)}`);return ce(n.length,e),n}function v(n){if(!Array.isArray(n))throw new TypeError(`texts must be an array of documents, not ${d(n)}`);let e=Array.from(n,(r,o)=>Re(r,`texts[${o}]`)),t=e.reduce((r,{text:o,title:i=""})=>r+o.length+i.length,0);return ce(t,"texts"),e}function Re(n,e){if(typeof n=="string")return{text:m(n,e),format:void 0,title:void 0};if(M(n)!=="Object")throw new TypeError(`${e} must be a string or { text, format, title }, not ${d(n)}`);let{text:t,format:r,title:o}=n;return{text:m(t,`${e}.text`),format:r===void 0?void 0:K(r,`${e}.format`,re),title:D(o,`${e}.title`)}}function g(n={},e=[]){let t=se(n,ke,e),{length:r="normal",sentences:o,ratio:i,maxWords:c,maxChars:f,format:b="text",query:W,title:Ee,model:Ae}=t;return{length:K(r,"length",Oe),sentences:j(o,"sentences"),ratio:Ne(i),maxWords:j(c,"maxWords"),maxChars:j(f,"maxChars"),format:K(b,"format",re),query:D(W,"query"),title:D(Ee,"title"),model:Ce(Ae)}}function ie(n={},e=[]){let{count:t,...r}=se(n,Te,e),{format:o,title:i,model:c}=g(r,e);return{count:j(t,"count")??Ie,format:o,title:i,model:c}}function se(n,e,t){if(M(n)!=="Object")throw new TypeError(`options must be an object, not ${d(n)}`);for(let r of Object.keys(n))if(!e.includes(r)&&!t.includes(r))throw new TypeError(`unknown option ${d(r)}: options are ${[...e,...t].join(", ")}`);return n}function D(n,e){return n===void 0?void 0:m(n,e)}function ce(n,e){if(n>Me)throw new RangeError(`${e} is too long: it accepts at most 16 million UTF-16 units, not ${n}`)}function K(n,e,t){if(t.includes(n))return n;let r=`${e} must be one of ${t.map(d).join(", ")}, not ${d(n)}`;throw typeof n=="string"?new RangeError(r):new TypeError(r)}function j(n,e){if(n===void 0)return;if(typeof n=="number"&&Number.isInteger(n)&&n>=1)return Math.min(n,oe);let t=`${e} must be a whole number of at least 1, not ${d(n)}`;throw typeof n=="number"?new RangeError(t):new TypeError(t)}function Ne(n){if(n===void 0)return;if(typeof n=="number"&&n>0&&n<=1)return Math.max(n,1/oe);let e=`ratio must be a number above 0 and up to 1, not ${d(n)}`;throw typeof n=="number"?new RangeError(e):new TypeError(e)}function Ce(n){if(n===void 0||te(n))return n;throw new TypeError(`model must be a Model from loadModel(bytes), not ${d(n)}`)}var V={};ee(V,{__wbg_reset_state:()=>U,countWords:()=>We,default:()=>He,describe:()=>Fe,explain:()=>je,initSync:()=>G,keywords:()=>$e,loadModel:()=>B,outline:()=>Ue,summarize:()=>Le,summarizeElement:()=>Pe,summarizeMany:()=>ze});function U(){Ke++,x=null,O=null,k=null,typeof N<"u"&&(N=0),typeof _<"u"&&(_=0),ae=!1,q=new WebAssembly.Instance(fe,X()),s=q.exports,s.__wbindgen_start()}function We(n){let e;return y(),e=s.countWords(n),e>>>0}function Fe(n,e){let t;if(y(),t=s.describe(n,e),t[2])throw l(t[1]);return l(t[0])}function je(n,e){let t;if(y(),t=s.explain(n,e),t[2])throw l(t[1]);return l(t[0])}function $e(n,e,t){let r;if(y(),r=s.keywords(n,e,t),r[2])throw l(r[1]);return l(r[0])}function B(n,e){let t=+n,r=Xe(e,s.__wbindgen_malloc),o=_,i;if(y(),i=s.loadModel(t,r,o),i[1])throw l(i[0])}function Ue(n,e){let t;if(y(),t=s.outline(n,e),t[2])throw l(t[1]);return l(t[0])}function Le(n,e){let t;if(y(),t=s.summarize(n,e),t[2])throw l(t[1]);return l(t[0])}function Pe(n,e){let t;if(y(),t=s.summarizeElement(n,e),t[2])throw l(t[1]);return l(t[0])}function ze(n,e,t){let r;if(y(),r=s.summarizeMany(n,e,t),r[2])throw l(r[1]);return l(r[0])}function X(){return{__proto__:null,"./nextsum_bg.js":{__proto__:null,__wbg___wbindgen_throw_5fdf39e2e70b75b3:function(e,t){throw new Error(A(e,t))},__wbg_assignedNodes_060853d5fcefe2b7:function(e){return e.assignedNodes()},__wbg_clipPath_66a022f4fffab624:function(e){let t=e.clipPath;return(w.indexOf(t)+1||26)-1},__wbg_clip_94b8eddf3e7ea248:function(e){let t=e.clip;return(w.indexOf(t)+1||26)-1},__wbg_collapsed_b342ea175f277043:function(e){return e.collapsed},__wbg_createRange_20fe88eb0774c175:function(){return I(function(e){return e.createRange()},arguments)},__wbg_cssFloat_faca509e48e77cfa:function(e){let t=e.cssFloat;return(w.indexOf(t)+1||26)-1},__wbg_data_179eb5f7f89d810d:function(e,t){let r=t.data,o=p(r,s.__wbindgen_malloc,s.__wbindgen_realloc),i=_;u().setInt32((e>>>0)+4,i,!0),u().setInt32((e>>>0)+0,o,!0)},__wbg_defaultView_58320864e297fbb1:function(e){let t=e.defaultView;return a(t)?0:h(t)},__wbg_display_131205cc47136d58:function(e){let t=e.display;return(w.indexOf(t)+1||26)-1},__wbg_encodeInto_efc270fce6625100:function(e,t,r,o){return e.encodeInto(t,qe(r,o))},__wbg_firstChild_be312f12d45d238a:function(e){let t=e.firstChild;return a(t)?0:h(t)},__wbg_flexDirection_0b3b700276e18aa5:function(e){let t=e.flexDirection;return(w.indexOf(t)+1||26)-1},__wbg_format_7439758dbc342ddb:function(e){let t=e.format;return(ue.indexOf(t)+1||5)-1},__wbg_format_9a8059d1bf197922:function(e){let t=e.format;return(ue.indexOf(t)+1||5)-1},__wbg_getAttribute_0551f07952d11592:function(e,t,r,o){let i=t.getAttribute(A(r,o));var c=a(i)?0:p(i,s.__wbindgen_malloc,s.__wbindgen_realloc),f=_;u().setInt32((e>>>0)+4,f,!0),u().setInt32((e>>>0)+0,c,!0)},__wbg_getAttribute_aaef1fac2c74566e:function(e,t,r){let o=t.getAttribute(r);var i=a(o)?0:p(o,s.__wbindgen_malloc,s.__wbindgen_realloc),c=_;u().setInt32((e>>>0)+4,c,!0),u().setInt32((e>>>0)+0,i,!0)},__wbg_getComputedStyle_4577451d1c03576c:function(e,t){return e.getComputedStyle(t)},__wbg_get_unchecked_c433d9bd21adda30:function(e,t){return e[t>>>0]},__wbg_hasAttribute_b64fe770475e6808:function(e,t,r){return e.hasAttribute(A(t,r))},__wbg_hasAttributes_b18a15ef0f5a3108:function(e){return e.hasAttributes()},__wbg_instanceof_HtmlSlotElement_7d61ddec8d1afd1b:function(e){let t;try{t=e instanceof HTMLSlotElement}catch{t=!1}return t},__wbg_left_86f69f11089fe434:function(e,t){let r=t.left,o=p(r,s.__wbindgen_malloc,s.__wbindgen_realloc),i=_;u().setInt32((e>>>0)+4,i,!0),u().setInt32((e>>>0)+0,o,!0)},__wbg_length_389d1d9c3cbfaa6a:function(e){return e.length},__wbg_length_3ab5ad809ab3438d:function(e){return e.length},__wbg_length_7a712fc692f7d79a:function(e){return e.length},__wbg_length_fc72a30e34cacaff:function(e){let t=e.length;return(De.indexOf(t)+1||4)-1},__wbg_localName_387a9070c5fac582:function(e,t){let r=t.localName,o=p(r,s.__wbindgen_malloc,s.__wbindgen_realloc),i=_;u().setInt32((e>>>0)+4,i,!0),u().setInt32((e>>>0)+0,o,!0)},__wbg_maxChars_0e354010485c294f:function(e){let t=e.maxChars;return a(t)?Number.MAX_SAFE_INTEGER:t>>>0},__wbg_maxWords_b7c50cf0bee1a1a0:function(e){let t=e.maxWords;return a(t)?Number.MAX_SAFE_INTEGER:t>>>0},__wbg_new_057435f404eef6c3:function(e,t){return new Error(A(e,t))},__wbg_new_3c8c2ae035a6634a:function(e,t){return new RangeError(A(e,t))},__wbg_new_49fdebb193389188:function(){return new TextEncoder},__wbg_new_60348465cee0d6ac:function(){return new Array},__wbg_new_from_slice_0840019cf9bd3d76:function(e,t){return new Float64Array(ve(e,t))},__wbg_nextSibling_90ed18682234e403:function(e){let t=e.nextSibling;return a(t)?0:h(t)},__wbg_nodeType_27672cc1bc60a7e8:function(e){return e.nodeType},__wbg_of_332b2602b4deb34b:function(e,t,r){return Array.of(e,t,r)},__wbg_ownerDocument_7bd4bce8da6a72e5:function(e){let t=e.ownerDocument;return a(t)?0:h(t)},__wbg_position_42bb24ed49e124fe:function(e){let t=e.position;return(w.indexOf(t)+1||26)-1},__wbg_previousSibling_9586cae3212f37b6:function(e){let t=e.previousSibling;return a(t)?0:h(t)},__wbg_push_8026389f4b07dd0c:function(e,t){return e.push(t)},__wbg_querySelector_81a918dd815d8bd0:function(){return I(function(e,t,r){let o=e.querySelector(A(t,r));return a(o)?0:h(o)},arguments)},__wbg_query_7cf8109be1e0999e:function(e,t){let r=t.query;var o=a(r)?0:p(r,s.__wbindgen_malloc,s.__wbindgen_realloc),i=_;u().setInt32((e>>>0)+4,i,!0),u().setInt32((e>>>0)+0,o,!0)},__wbg_ratio_202a0d3e1461b4a9:function(e){let t=e.ratio;return a(t)?Number.MAX_SAFE_INTEGER:Math.fround(t)},__wbg_read_1f7c28f0220a3dca:function(e){return e.read},__wbg_selectNodeContents_bd790d6bcf3b306b:function(){return I(function(e,t){e.selectNodeContents(t)},arguments)},__wbg_sentences_03cbf611d0dbc159:function(e){let t=e.sentences;return a(t)?Number.MAX_SAFE_INTEGER:t>>>0},__wbg_setEnd_fb42b89662a038e9:function(){return I(function(e,t,r){e.setEnd(t,r>>>0)},arguments)},__wbg_setStart_ff626a59f6597a82:function(){return I(function(e,t,r){e.setStart(t,r>>>0)},arguments)},__wbg_shadowRoot_048a4deb8037379f:function(e){let t=e.shadowRoot;return a(t)?0:h(t)},__wbg_slice_5e9a35cefb139022:function(e,t,r){return e.slice(t>>>0,r>>>0)},__wbg_slot_d42973b158d90969:function(e){let t=e.slot;return a(t)?Number.MAX_SAFE_INTEGER:t>>>0},__wbg_textContent_04164c7572d64347:function(e){return e.textContent},__wbg_text_107c192fdb43ef85:function(e){return e.text},__wbg_title_c2a7948177a0b8ec:function(e,t){let r=t.title;var o=a(r)?0:p(r,s.__wbindgen_malloc,s.__wbindgen_realloc),i=_;u().setInt32((e>>>0)+4,i,!0),u().setInt32((e>>>0)+0,o,!0)},__wbg_title_e28e3b61b274ceca:function(e,t){let r=t.title,o=p(r,s.__wbindgen_malloc,s.__wbindgen_realloc),i=_;u().setInt32((e>>>0)+4,i,!0),u().setInt32((e>>>0)+0,o,!0)},__wbg_title_eb3b8446e5f22fb4:function(e,t){let r=t.title;var o=a(r)?0:p(r,s.__wbindgen_malloc,s.__wbindgen_realloc),i=_;u().setInt32((e>>>0)+4,i,!0),u().setInt32((e>>>0)+0,o,!0)},__wbg_verticalAlign_9164209867ae2ae1:function(e){let t=e.verticalAlign;return(w.indexOf(t)+1||26)-1},__wbg_visibility_db893cbb216ae3df:function(e){let t=e.visibility;return(w.indexOf(t)+1||26)-1},__wbg_whiteSpace_0caf1a7652d6f3e8:function(e){let t=e.whiteSpace;return(w.indexOf(t)+1||26)-1},__wbg_width_31d3edef220fc11c:function(e){let t=e.width;return(w.indexOf(t)+1||26)-1},__wbg_written_add0c306bcdfecfc:function(e){return e.written},__wbindgen_generic_0000000000000001:function(e,t){return A(e,t)},__wbindgen_init_externref_table:function(){let e=s.__wbindgen_externrefs;e.set(0,void 0),e.set(1024,void 0),e.set(1025,null),e.set(1026,!0),e.set(1027,!1)}}}}function y(){if(ae){U();return}}var ue=["text","markdown","html","lines"],w=["block","inline","visible","baseline","none","flex","grid","inline-block","inline-flex","inline-grid","hidden","collapse","absolute","fixed","row","super","sub","pre","pre-wrap","pre-line","break-spaces","auto","inset(50%)","1px",""],De=["short","normal","long"],Ke=0;function h(n){let e=s.__externref_table_alloc();return s.__wbindgen_externrefs.set(e,n),e}function ve(n,e){return n=n>>>0,Be().subarray(n/8,n/8+e)}function qe(n,e){return n=n>>>0,S().subarray(n/1,n/1+e)}var x=null;function u(){return(x===null||x.buffer.detached===!0||x.buffer.detached===void 0&&x.buffer!==s.memory.buffer)&&(x=new DataView(s.memory.buffer)),x}var O=null;function Be(){return(O===null||O.byteLength===0)&&(O=new Float64Array(s.memory.buffer)),O}function A(n,e){if(n=n>>>0,e<=12){let t=S(),r=n+e,o="",i=n;for(;i+4<=r;i+=4){let c=t[i],f=t[i+1],b=t[i+2],W=t[i+3];if((c|f|b|W)>127)break;o+=String.fromCharCode(c,f,b,W)}for(;i<r&&!(t[i]>127);i++)o+=String.fromCharCode(t[i]);if(i===r)return o}return Ve(S().subarray(n,n+e))}var k=null;function S(){return(k===null||k.byteLength===0)&&(k=new Uint8Array(s.memory.buffer)),k}function I(n,e){try{return n.apply(this,e)}catch(t){let r=h(t);return s.__wbindgen_exn_store(r),null}}function a(n){return n==null}function Xe(n,e){let t=e(n.length*1,1)>>>0;return S().set(n,t/1),_=n.length,t}function p(n,e,t){if(t===void 0){let f=C.encode(n),b=e(f.length,1)>>>0;return S().subarray(b,b+f.length).set(f),_=f.length,b}let r=n.length,o=e(r,1)>>>0,i=S(),c=0;for(;c<r;c++){let f=n.charCodeAt(c);if(f>127)break;i[o+c]=f}if(c!==r){c!==0&&(n=n.slice(c)),o=t(o,r,r=c+n.length*3,1)>>>0;let f=S().subarray(o+c,o+r),b=C.encodeInto(n,f);c+=b.written,o=t(o,r,c,1)>>>0}return _=c,o}var ae=!1;function l(n){let e=s.__wbindgen_externrefs.get(n);return s.__externref_table_dealloc(n),e}var $=new TextDecoder("utf-8",{ignoreBOM:!0});$.decode();var Ge=2146435072,N=0;function Ve(n){return N+=n.length,N>=Ge&&($=new TextDecoder("utf-8",{ignoreBOM:!0}),$.decode(),N=n.length),$.decode(n)}var C=new TextEncoder;"encodeInto"in C||(C.encodeInto=function(n,e){let t=C.encode(n);return e.set(t),{read:n.length,written:t.length}});var _=0,fe,q,s;function _e(n,e){return q=n,s=n.exports,fe=e,x=null,O=null,k=null,s.__wbindgen_start(),s}async function Ye(n,e){if(typeof Response=="function"&&n instanceof Response){if(!n.ok)throw new Error(`failed to fetch Wasm: ${n.status} ${n.statusText} fetching \'${n.url}\'`);if(typeof WebAssembly.instantiateStreaming=="function")try{return await WebAssembly.instantiateStreaming(n,e)}catch(o){if(t(n.type)&&n.headers.get("Content-Type")!=="application/wasm")console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\\n",o);else throw o}let r=await n.arrayBuffer();return await WebAssembly.instantiate(r,e)}else{let r=await WebAssembly.instantiate(n,e);return r instanceof WebAssembly.Instance?{instance:r,module:n}:r}function t(r){switch(r){case"basic":case"cors":case"default":return!0}return!1}}function G(n){if(s!==void 0)return s;n!==void 0&&(Object.getPrototypeOf(n)===Object.prototype?{module:n}=n:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let e=X();n instanceof WebAssembly.Module||(n=new WebAssembly.Module(n));let t=new WebAssembly.Instance(n,e);return _e(t,n)}var R;async function He(n){return s!==void 0?s:(R===void 0&&(R=Je(n),R.catch(()=>{R=void 0})),R)}async function Je(n){n!==void 0&&(Object.getPrototypeOf(n)===Object.prototype?{module_or_path:n}=n:console.warn("using deprecated parameters for the initialization function; pass a single object instead"));let e=X();(typeof n=="string"||typeof Request=="function"&&n instanceof Request||typeof URL=="function"&&n instanceof URL)&&(n=fetch(n));let{instance:t,module:r}=await Ye(await n,e);return _e(t,r)}var Y;function le(n){if(!WebAssembly.Module.exports(n).some(({name:e})=>e==="summarize"))throw new TypeError("source is some other WebAssembly module: init expects nextsum/nextsum.wasm");Y??=n}function de(){if(Y)return Y;throw new Error(\'nextsum/slim is not ready: first `await init(url)` with the URL of nextsum/nextsum.wasm, or import from "nextsum", which needs no init\')}var L=class{#i;#t;#s=0;#c=0;attachment;constructor(e){this.#i=e[0],this.#t=e[1],this.attachment=e[2]}summary(e=!1){let t={text:this.#o(),sentences:this.#u(e),truncated:this.#e()===1};return this.#n()&&(t.title=this.#o()),this.#n()&&(t.matched=this.#e()===1),t}explanation(e=!1){let t=this.summary(e),r=this.#u(e);for(let o of r)o.topic=this.#e();return{summary:t,sentences:r,steps:this.#r(()=>this.#f()),topics:this.#r(()=>this.#a())}}sections(){return this.#r(()=>({heading:this.#o(),level:this.#e(),start:this.#e(),end:this.#e(),summary:this.summary(),...this.#n()&&{time:this.#e()}}))}keywords(){return this.#r(()=>({text:this.#o(),score:this.#e()}))}#u(e){return this.#r(()=>{let t={text:this.#o(),start:this.#e(),end:this.#e(),index:this.#e(),score:this.#e()},r=this.#e();return e&&(t.document=r),this.#n(1)&&(t.headings=this.#a()),this.#n()&&(t.speaker=this.#o()),this.#n()&&(t.time=this.#e()),this.#n()&&(t.relevance=this.#e()),this.#n(1)&&(t.support=this.#r(()=>this.#e())),t})}#f(){return{chosen:this.#n()?this.#e():"end",end:this.#e(),candidates:this.#r(()=>({index:this.#e(),probability:this.#e()})),reasons:this.#r(()=>({name:this.#o(),weight:this.#e()}))}}#n(e=0){return this.#i[this.#s]>=e?!0:(this.#s++,!1)}#a(){return this.#r(()=>this.#o())}#r(e){let t=[];for(let r=this.#e();r>0;r--)t.push(e());return t}#o(){return this.#t.slice(this.#c,this.#c+=this.#e())}#e(){return this.#i[this.#s++]}};var P=class{#i=new WeakMap;#t=new Set;find(e,t){let r=this.#i.get(e);if(!r?.isCurrent){let[o]=this.#t.size===8?this.#t:[];r={number:o?.number??this.#t.size,isCurrent:!0},t(r.number),o&&(o.isCurrent=!1,this.#t.delete(o)),this.#i.set(e,r)}return this.#t.delete(r),this.#t.add(r),r.number}};var Qe=128*2**20,be;function E(n,e){let t={...n,slot:n.model&&J(n.model)};return new L(H(r=>e(r,t)))}function H(n){let{memory:e}=me(),t=e.buffer.byteLength,r=ge(()=>n(V));return e.buffer.byteLength-t>Qe&&we(),r}function J(n){return me().slots.find(n,e=>ge(()=>B(e,ne(n))))}function me(){return be??={memory:G({module:de()}).memory,slots:new P}}function we(){be=void 0,U()}function ge(n){try{return n()}catch(e){throw we(),e instanceof WebAssembly.RuntimeError?new Error("NextSum ran out of memory or met a bug: try a shorter input, and report it if that fails too",{cause:e}):e}}var Ze=/[\\uD800-\\uDFFF\\uFFFD]/gu;function T(n,e){return n.text.includes("\\uFFFD")&&(pe(n.sentences,e),n.text=ye(n.text,n.sentences.map(({text:t})=>t).join(" "))),n}function Q(n,e){return T(n.summary,e),pe(n.sentences,e),n}function pe(n,e){for(let t of n)t.text.includes("\\uFFFD")&&(t.text=ye(t.text,e[t.document??0].text.slice(t.start,t.end)))}function ye(n,e){let t=e.match(Ze)??[],r=n.split("\\uFFFD");return r.length!==t.length+1?n:r.map((o,i)=>o+(t[i]??"")).join("")}function et(n,e){m(n);let t=E(g(e),(r,o)=>r.summarize(n,o));return T(t.summary(),[{text:n}])}function tt(n,e){let t=v(n),r=E(g(e),(o,i)=>o.summarizeMany(t,i,!1));return T(r.summary(!0),t)}function nt(n,e){m(n);let t=E(g(e),(r,o)=>r.explain(n,o));return Q(t.explanation(),[{text:n}])}function rt(n,e){let t=v(n),r=E(g(e),(o,i)=>o.summarizeMany(t,i,!0));return Q(r.explanation(!0),t)}function ot(n,e){m(n);let t=E(g(e),(r,o)=>r.describe(n,o));return T(t.summary(),[{text:n}])}function it(n,e){m(n);let t=E(g(e),(r,o)=>r.outline(n,o)).sections();for(let{summary:r}of t)T(r,[{text:n}]);return t}function st(n,e){m(n);let{count:t,...r}=ie(e);return E(g(r),(o,i)=>o.keywords(n,i,t)).keywords()}function ct(n){return m(n),H(e=>e.countWords(n))}function ut(n){let e=F(n);return J(e),e}var he=[];function xe({name:n,input:e,options:t,module:r,slot:o,bytes:i}){try{return r&&le(r),o!==void 0&&(i&&(he[o]=F(i)),t.model=he[o]),{result:Z[n](e,t)}}catch(c){return{error:{name:c.name,message:c.message}}}}self.onmessage=({data:n})=>self.postMessage(xe(n));})();\n'], { type: "text/javascript" }));
          return await exchange(worker2 = new Worker(blobUrl), request);
        } catch (error) {
          if (isStopped) throw error;
          worker2?.terminate();
          worker2 = void 0;
          blobIsRefused = true;
        }
      }
      worker2 ??= new Worker(new URL("./thread.js", import.meta.url), { type: "module" });
      return exchange(worker2, request);
    },
    stop() {
      isStopped = true;
      worker2?.terminate();
    }
  };
}
function exchange(worker2, request) {
  return new Promise((resolve, reject) => {
    worker2.onmessage = ({ data }) => resolve(data);
    worker2.onerror = ({ message }) => {
      const cause = message || "a content security policy must allow worker-src blob: or 'self'";
      reject(new Error(`nextsum/worker could not run its worker: ${cause}`));
    };
    worker2.postMessage(request);
  });
}

// src/js/abort.ts
var waiting = /* @__PURE__ */ new WeakMap();
function notify() {
  for (const callback of waiting.get(this) ?? []) callback();
}
function onAbort(signal, callback) {
  if (!signal) return () => {
  };
  const callbacks = waiting.get(signal) ?? /* @__PURE__ */ new Set();
  waiting.set(signal, callbacks.add(callback));
  signal.addEventListener("abort", notify);
  return () => {
    callbacks.delete(callback);
    if (!callbacks.size) signal.removeEventListener("abort", notify);
  };
}

// src/js/worker/queue.ts
import { getModule } from "./core.js";

// src/js/slots.ts
var SLOT_COUNT = 8;
var Slots = class {
  #slots = /* @__PURE__ */ new WeakMap();
  /** The slots in use, least recently used first. */
  #order = /* @__PURE__ */ new Set();
  /** The slot that holds `model`. If none does, `load` fills one; should that throw, nothing changes. */
  find(model, load) {
    let slot = this.#slots.get(model);
    if (!slot?.isCurrent) {
      const [oldest] = this.#order.size === SLOT_COUNT ? this.#order : [];
      slot = { number: oldest?.number ?? this.#order.size, isCurrent: true };
      load(slot.number);
      if (oldest) {
        oldest.isCurrent = false;
        this.#order.delete(oldest);
      }
      this.#slots.set(model, slot);
    }
    this.#order.delete(slot);
    this.#order.add(slot);
    return slot.number;
  }
};

// src/js/worker/queue.ts
var waiting2 = /* @__PURE__ */ new Set();
var running;
var worker;
function enqueue(task, signal) {
  if (signal?.aborted) return Promise.reject(signal.reason);
  let stopListening;
  return new Promise((resolve, reject) => {
    const job = { task, resolve, reject };
    stopListening = onAbort(signal, () => fail(job, signal?.reason));
    waiting2.add(job);
    advance();
  }).finally(() => stopListening());
}
function advance() {
  const [job] = waiting2;
  if (running || !job) return;
  waiting2.delete(job);
  running = job;
  send(job.task).then(
    (response) => finish(job, response),
    (error) => fail(job, error)
  );
}
async function send({ name, input, options: { model, ...options } }) {
  const request = { name, input, options };
  if (!worker) {
    request.module = getModule();
    worker = { thread: spawn(), slots: new Slots() };
  }
  if (model) request.slot = worker.slots.find(model, () => request.bytes = bytesOf(model));
  return worker.thread.ask(request);
}
function finish(job, response) {
  if (job !== running) return;
  running = void 0;
  if ("result" in response) {
    job.resolve(response.result);
  } else {
    const Kind = [RangeError, TypeError].find(({ name }) => name === response.error.name) ?? Error;
    job.reject(new Kind(response.error.message));
  }
  advance();
}
function fail(job, reason) {
  job.reject(reason);
  waiting2.delete(job);
  if (job !== running) return;
  worker?.thread.stop();
  worker = running = void 0;
  setTimeout(advance);
}

// src/js/worker.ts
async function summarize(text, options) {
  return run("summarize", checkText(text), options);
}
async function summarizeMany(texts, options) {
  return run("summarizeMany", checkInputs(texts), options);
}
async function explain(text, options) {
  return run("explain", checkText(text), options);
}
async function explainMany(texts, options) {
  return run("explainMany", checkInputs(texts), options);
}
async function describe2(text, options) {
  return run("describe", checkText(text), options);
}
async function outline(text, options) {
  return run("outline", checkText(text), options);
}
async function keywords(text, options) {
  return run("keywords", checkText(text), options);
}
async function countWords(text, options) {
  return run("countWords", checkText(text), options);
}
async function loadModel(bytes) {
  const model = createModel(bytes);
  await run("summarize", "", { model });
  return model;
}
function run(name, input, options) {
  const check = name === "keywords" ? checkKeywordOptions : checkOptions;
  const task = { name, input, options: check(options, ["signal"]) };
  return enqueue(task, checkSignal(options?.signal));
}
export {
  countWords,
  describe2 as describe,
  explain,
  explainMany,
  keywords,
  loadModel,
  outline,
  summarize,
  summarizeMany
};

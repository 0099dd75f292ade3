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
var OPTION_NAMES = ["length", "sentences", "maxWords", "maxChars", "format", "query", "model"];
var MAX_COUNT = 2 ** 30;
function checkText(text, name = "text") {
  if (typeof text !== "string") throw new TypeError(`${name} must be a string, not ${describe(text)}`);
  checkSize(text.length, name);
  return text;
}
function checkTexts(texts) {
  if (!Array.isArray(texts)) throw new TypeError(`texts must be an array of strings, not ${describe(texts)}`);
  const checked = Array.from(texts, (text, at) => checkText(text, `texts[${at}]`));
  const units = checked.reduce((sum, text) => sum + text.length, 0);
  checkSize(units, "texts");
  return checked;
}
function checkOptions(options = {}, others = []) {
  if (kindOf(options) !== "Object") throw new TypeError(`options must be an object, not ${describe(options)}`);
  const given = options;
  for (const name of Object.keys(given)) {
    if (!OPTION_NAMES.includes(name) && !others.includes(name)) {
      throw new TypeError(`unknown option ${describe(name)}: options are ${[...OPTION_NAMES, ...others].join(", ")}`);
    }
  }
  const { length = "normal", sentences, maxWords, maxChars, format = "text", query, model } = given;
  return {
    length: checkChoice(length, "length", LENGTHS),
    sentences: checkCount(sentences, "sentences"),
    maxWords: checkCount(maxWords, "maxWords"),
    maxChars: checkCount(maxChars, "maxChars"),
    format: checkChoice(format, "format", FORMATS),
    query: query === void 0 ? void 0 : checkText(query, "query"),
    model: checkModel(model)
  };
}
function checkSignal(signal) {
  if (signal === void 0 || kindOf(signal) === "AbortSignal") return signal;
  throw new TypeError(`signal must be an AbortSignal, not ${describe(signal)}`);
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
function checkModel(model) {
  if (model === void 0 || isModel(model)) return model;
  throw new TypeError(`model must be a Model from loadModel(bytes), not ${describe(model)}`);
}

// src/js/worker/spawn-node.ts
import { Worker } from "node:worker_threads";
function spawn() {
  const worker2 = new Worker('"use strict";var pe=Object.defineProperty;var Q=(t,e)=>{for(var n in e)pe(t,n,{get:e[n],enumerable:!0})};var J=require("node:worker_threads");var K={};Q(K,{explain:()=>qe,loadModel:()=>ve,summarize:()=>De,summarizeMany:()=>Be});function h(t){return Object.prototype.toString.call(t).slice(8,-1)}function _(t){if(typeof t=="string")return t.length<=40?JSON.stringify(t):"a long string";if(t==null||typeof t=="number"||typeof t=="boolean")return String(t);let e=h(t);return`${/^[AEIO]/.test(e)?"an":"a"} ${e}`}var $=Symbol.for("nextsum.model");function O(t){let e=h(t);if(e!=="Uint8Array"&&e!=="ArrayBuffer")throw new TypeError(`bytes must be a Uint8Array or an ArrayBuffer, not ${_(t)}`);let n=e==="ArrayBuffer"?new Uint8Array(t):t;return Object.freeze(Object.defineProperty({[Symbol.toStringTag]:"NextSumModel"},$,{value:new Uint8Array(n)}))}function Z(t){return typeof t=="object"&&t!==null&&$ in t}function ee(t){return t[$]}var ye=16e6,he=["short","normal","long"],xe=["text","markdown","html","lines"],te=["length","sentences","maxWords","maxChars","format","query","model"],Ae=2**30;function x(t,e="text"){if(typeof t!="string")throw new TypeError(`${e} must be a string, not ${_(t)}`);return oe(t.length,e),t}function re(t){if(!Array.isArray(t))throw new TypeError(`texts must be an array of strings, not ${_(t)}`);let e=Array.from(t,(r,o)=>x(r,`texts[${o}]`)),n=e.reduce((r,o)=>r+o.length,0);return oe(n,"texts"),e}function C(t={},e=[]){if(h(t)!=="Object")throw new TypeError(`options must be an object, not ${_(t)}`);let n=t;for(let U of Object.keys(n))if(!te.includes(U)&&!e.includes(U))throw new TypeError(`unknown option ${_(U)}: options are ${[...te,...e].join(", ")}`);let{length:r="normal",sentences:o,maxWords:s,maxChars:c,format:a="text",query:f,model:k}=n;return{length:ne(r,"length",he),sentences:L(o,"sentences"),maxWords:L(s,"maxWords"),maxChars:L(c,"maxChars"),format:ne(a,"format",xe),query:f===void 0?void 0:x(f,"query"),model:Ee(k)}}function oe(t,e){if(t>ye)throw new RangeError(`${e} is too long: it accepts at most 16 million UTF-16 units, not ${t}`)}function ne(t,e,n){if(n.includes(t))return t;let r=`${e} must be one of ${n.map(_).join(", ")}, not ${_(t)}`;throw typeof t=="string"?new RangeError(r):new TypeError(r)}function L(t,e){if(t===void 0)return;if(typeof t=="number"&&Number.isInteger(t)&&t>=1)return Math.min(t,Ae);let n=`${e} must be a whole number of at least 1, not ${_(t)}`;throw typeof t=="number"?new RangeError(n):new TypeError(n)}function Ee(t){if(t===void 0||Z(t))return t;throw new TypeError(`model must be a Model from loadModel(bytes), not ${_(t)}`)}var v={};Q(v,{__wbg_reset_state:()=>F,default:()=>$e,explain:()=>Me,initSync:()=>q,loadModel:()=>D,summarize:()=>Se,summarizeElement:()=>Te});function F(){Ce++,b=null,p=null,y=null,typeof S<"u"&&(S=0),typeof l<"u"&&(l=0),se=!1,z=new WebAssembly.Instance(ie,B()),i=z.exports,i.__wbindgen_start()}function Me(t,e){let n;if(W(),n=i.explain(t,e),n[2])throw g(n[1]);return g(n[0])}function D(t,e){let n=+t,r=We(e,i.__wbindgen_malloc),o=l,s;if(W(),s=i.loadModel(n,r,o),s[1])throw g(s[0])}function Se(t,e){let n;if(W(),n=i.summarize(t,e),n[2])throw g(n[1]);return g(n[0])}function Te(t,e){let n;if(W(),n=i.summarizeElement(t,e),n[2])throw g(n[1]);return g(n[0])}function B(){return{__proto__:null,"./nextsum_bg.js":{__proto__:null,__wbg___wbindgen_string_get_034cf9622094c65b:function(e,n){let r=n,o=typeof r=="string"?r:void 0;var s=u(o)?0:E(o,i.__wbindgen_malloc,i.__wbindgen_realloc),c=l;d().setInt32((e>>>0)+4,c,!0),d().setInt32((e>>>0)+0,s,!0)},__wbg___wbindgen_throw_5fdf39e2e70b75b3:function(e,n){throw new Error(A(e,n))},__wbg_assignedNodes_060853d5fcefe2b7:function(e){return e.assignedNodes()},__wbg_collapsed_b342ea175f277043:function(e){return e.collapsed},__wbg_createRange_20fe88eb0774c175:function(){return N(function(e){return e.createRange()},arguments)},__wbg_cssFloat_faca509e48e77cfa:function(e){let n=e.cssFloat;return(P.indexOf(n)+1||13)-1},__wbg_data_179eb5f7f89d810d:function(e,n){let r=n.data,o=E(r,i.__wbindgen_malloc,i.__wbindgen_realloc),s=l;d().setInt32((e>>>0)+4,s,!0),d().setInt32((e>>>0)+0,o,!0)},__wbg_defaultView_58320864e297fbb1:function(e){let n=e.defaultView;return u(n)?0:w(n)},__wbg_display_131205cc47136d58:function(e){let n=e.display;return(P.indexOf(n)+1||13)-1},__wbg_encodeInto_ca23d3250dfd23fb:function(e,n,r,o){return e.encodeInto(n,Re(r,o))},__wbg_firstChild_be312f12d45d238a:function(e){let n=e.firstChild;return u(n)?0:w(n)},__wbg_format_7439758dbc342ddb:function(e){let n=e.format;return(ke.indexOf(n)+1||5)-1},__wbg_getAttributeNames_346652ba1803cb2e:function(e){return e.getAttributeNames()},__wbg_getAttribute_aaef1fac2c74566e:function(e,n,r){let o=n.getAttribute(r);var s=u(o)?0:E(o,i.__wbindgen_malloc,i.__wbindgen_realloc),c=l;d().setInt32((e>>>0)+4,c,!0),d().setInt32((e>>>0)+0,s,!0)},__wbg_getComputedStyle_4577451d1c03576c:function(e,n){return e.getComputedStyle(n)},__wbg_get_unchecked_c433d9bd21adda30:function(e,n){return e[n>>>0]},__wbg_hasAttribute_b64fe770475e6808:function(e,n,r){return e.hasAttribute(A(n,r))},__wbg_hasAttributes_b18a15ef0f5a3108:function(e){return e.hasAttributes()},__wbg_instanceof_HtmlSlotElement_7d61ddec8d1afd1b:function(e){let n;try{n=e instanceof HTMLSlotElement}catch{n=!1}return n},__wbg_length_389d1d9c3cbfaa6a:function(e){return e.length},__wbg_length_3ab5ad809ab3438d:function(e){return e.length},__wbg_length_7a712fc692f7d79a:function(e){return e.length},__wbg_length_fc72a30e34cacaff:function(e){let n=e.length;return(Oe.indexOf(n)+1||4)-1},__wbg_localName_387a9070c5fac582:function(e,n){let r=n.localName,o=E(r,i.__wbindgen_malloc,i.__wbindgen_realloc),s=l;d().setInt32((e>>>0)+4,s,!0),d().setInt32((e>>>0)+0,o,!0)},__wbg_maxChars_0e354010485c294f:function(e){let n=e.maxChars;return u(n)?Number.MAX_SAFE_INTEGER:n>>>0},__wbg_maxWords_b7c50cf0bee1a1a0:function(e){let n=e.maxWords;return u(n)?Number.MAX_SAFE_INTEGER:n>>>0},__wbg_new_057435f404eef6c3:function(e,n){return new Error(A(e,n))},__wbg_new_3c8c2ae035a6634a:function(e,n){return new RangeError(A(e,n))},__wbg_new_49fdebb193389188:function(){return new TextEncoder},__wbg_new_60348465cee0d6ac:function(){return new Array},__wbg_new_from_slice_0840019cf9bd3d76:function(e,n){return new Float64Array(Ne(e,n))},__wbg_nextSibling_90ed18682234e403:function(e){let n=e.nextSibling;return u(n)?0:w(n)},__wbg_nodeType_27672cc1bc60a7e8:function(e){return e.nodeType},__wbg_of_332b2602b4deb34b:function(e,n,r){return Array.of(e,n,r)},__wbg_ownerDocument_7bd4bce8da6a72e5:function(e){let n=e.ownerDocument;return u(n)?0:w(n)},__wbg_push_8026389f4b07dd0c:function(e,n){return e.push(n)},__wbg_query_7cf8109be1e0999e:function(e,n){let r=n.query;var o=u(r)?0:E(r,i.__wbindgen_malloc,i.__wbindgen_realloc),s=l;d().setInt32((e>>>0)+4,s,!0),d().setInt32((e>>>0)+0,o,!0)},__wbg_read_0018e1cdda0de261:function(e){return e.read},__wbg_selectNodeContents_bd790d6bcf3b306b:function(){return N(function(e,n){e.selectNodeContents(n)},arguments)},__wbg_sentences_03cbf611d0dbc159:function(e){let n=e.sentences;return u(n)?Number.MAX_SAFE_INTEGER:n>>>0},__wbg_setEnd_fb42b89662a038e9:function(){return N(function(e,n,r){e.setEnd(n,r>>>0)},arguments)},__wbg_setStart_ff626a59f6597a82:function(){return N(function(e,n,r){e.setStart(n,r>>>0)},arguments)},__wbg_set_8d34fee8070a4c9f:function(e,n,r){e[n>>>0]=r},__wbg_shadowRoot_048a4deb8037379f:function(e){let n=e.shadowRoot;return u(n)?0:w(n)},__wbg_slice_5e9a35cefb139022:function(e,n,r){return e.slice(n>>>0,r>>>0)},__wbg_slot_d42973b158d90969:function(e){let n=e.slot;return u(n)?Number.MAX_SAFE_INTEGER:n>>>0},__wbg_textContent_04164c7572d64347:function(e){return e.textContent},__wbg_visibility_db893cbb216ae3df:function(e){let n=e.visibility;return(P.indexOf(n)+1||13)-1},__wbg_written_5c773bc31750ddab:function(e){return e.written},__wbindgen_generic_0000000000000001:function(e,n){return A(e,n)},__wbindgen_init_externref_table:function(){let e=i.__wbindgen_externrefs;e.set(0,void 0),e.set(1024,void 0),e.set(1025,null),e.set(1026,!0),e.set(1027,!1)}}}}function W(){if(se){F();return}}var ke=["text","markdown","html","lines"],P=["block","inline","visible","none","flex","grid","inline-block","inline-flex","inline-grid","hidden","collapse",""],Oe=["short","normal","long"],Ce=0;function w(t){let e=i.__externref_table_alloc();return i.__wbindgen_externrefs.set(e,t),e}function Ne(t,e){return t=t>>>0,Fe().subarray(t/8,t/8+e)}function Re(t,e){return t=t>>>0,m().subarray(t/1,t/1+e)}var b=null;function d(){return(b===null||b.buffer.detached===!0||b.buffer.detached===void 0&&b.buffer!==i.memory.buffer)&&(b=new DataView(i.memory.buffer)),b}var p=null;function Fe(){return(p===null||p.byteLength===0)&&(p=new Float64Array(i.memory.buffer)),p}function A(t,e){if(t=t>>>0,e<=12){let n=m(),r=t+e,o="",s=t;for(;s+4<=r;s+=4){let c=n[s],a=n[s+1],f=n[s+2],k=n[s+3];if((c|a|f|k)>127)break;o+=String.fromCharCode(c,a,f,k)}for(;s<r&&!(n[s]>127);s++)o+=String.fromCharCode(n[s]);if(s===r)return o}return je(m().subarray(t,t+e))}var y=null;function m(){return(y===null||y.byteLength===0)&&(y=new Uint8Array(i.memory.buffer)),y}function N(t,e){try{return t.apply(this,e)}catch(n){let r=w(n);return i.__wbindgen_exn_store(r),null}}function u(t){return t==null}function We(t,e){let n=e(t.length*1,1)>>>0;return m().set(t,n/1),l=t.length,n}function E(t,e,n){if(n===void 0){let a=T.encode(t),f=e(a.length,1)>>>0;return m().subarray(f,f+a.length).set(a),l=a.length,f}let r=t.length,o=e(r,1)>>>0,s=m(),c=0;for(;c<r;c++){let a=t.charCodeAt(c);if(a>127)break;s[o+c]=a}if(c!==r){c!==0&&(t=t.slice(c)),o=n(o,r,r=c+t.length*3,1)>>>0;let a=m().subarray(o+c,o+r),f=T.encodeInto(t,a);c+=f.written,o=n(o,r,c,1)>>>0}return l=c,o}var se=!1;function g(t){let e=i.__wbindgen_externrefs.get(t);return i.__externref_table_dealloc(t),e}var R=new TextDecoder("utf-8",{ignoreBOM:!0});R.decode();var Ie=2146435072,S=0;function je(t){return S+=t.length,S>=Ie&&(R=new TextDecoder("utf-8",{ignoreBOM:!0}),R.decode(),S=t.length),R.decode(t)}var T=new TextEncoder;"encodeInto"in T||(T.encodeInto=function(t,e){let n=T.encode(t);return e.set(n),{read:t.length,written:n.length}});var l=0,ie,z,i;function ce(t,e){return z=t,i=t.exports,ie=e,b=null,p=null,y=null,i.__wbindgen_start(),i}async function Ue(t,e){if(typeof Response=="function"&&t instanceof Response){if(!t.ok)throw new Error(`failed to fetch Wasm: ${t.status} ${t.statusText} fetching \'${t.url}\'`);if(typeof WebAssembly.instantiateStreaming=="function")try{return await WebAssembly.instantiateStreaming(t,e)}catch(o){if(n(t.type)&&t.headers.get("Content-Type")!=="application/wasm")console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\\n",o);else throw o}let r=await t.arrayBuffer();return await WebAssembly.instantiate(r,e)}else{let r=await WebAssembly.instantiate(t,e);return r instanceof WebAssembly.Instance?{instance:r,module:t}:r}function n(r){switch(r){case"basic":case"cors":case"default":return!0}return!1}}function q(t){if(i!==void 0)return i;t!==void 0&&(Object.getPrototypeOf(t)===Object.prototype?{module:t}=t:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let e=B();t instanceof WebAssembly.Module||(t=new WebAssembly.Module(t));let n=new WebAssembly.Instance(t,e);return ce(n,t)}var M;async function $e(t){return i!==void 0?i:(M===void 0&&(M=Le(t),M.catch(()=>{M=void 0})),M)}async function Le(t){t!==void 0&&(Object.getPrototypeOf(t)===Object.prototype?{module_or_path:t}=t:console.warn("using deprecated parameters for the initialization function; pass a single object instead"));let e=B();(typeof t=="string"||typeof Request=="function"&&t instanceof Request||typeof URL=="function"&&t instanceof URL)&&(t=fetch(t));let{instance:n,module:r}=await Ue(await t,e);return ce(n,r)}var X;function ae(t){if(!WebAssembly.Module.exports(t).some(({name:e})=>e==="summarize"))throw new TypeError("source is some other WebAssembly module: init expects nextsum/nextsum.wasm");X??=t}function ue(){if(X)return X;throw new Error(\'nextsum/slim is not ready: first `await init(url)` with the URL of nextsum/nextsum.wasm, or import from "nextsum", which needs no init\')}var I=class{#n;#t;#c=0;#o=0;attachment;constructor(e){this.#n=e[0],this.#t=e[1],this.attachment=e[2]}summary(e=!1){return{text:this.#i(),sentences:this.#s(e),truncated:this.#e()===1}}explanation(){let e=this.summary(),n=this.#s(!1);for(let r of n)r.topic=this.#e();return{summary:e,sentences:n,steps:this.#r(()=>this.#a()),topics:this.attachment}}#s(e){return this.#r(()=>{let n={text:this.#i(),start:this.#e(),end:this.#e(),index:this.#e(),score:this.#e()},r=this.#e();return e&&(n.document=r),n})}#a(){let e=this.#e();return{chosen:e<0?"end":e,end:this.#e(),candidates:this.#r(()=>({index:this.#e(),probability:this.#e()}))}}#r(e){let n=[];for(let r=this.#e();r>0;r--)n.push(e());return n}#i(){return this.#t.slice(this.#o,this.#o+=this.#e())}#e(){return this.#n[this.#c++]}};var j=class{#n=new WeakMap;#t=new Set;find(e,n){let r=this.#n.get(e);if(!r?.isCurrent){let[o]=this.#t.size===8?this.#t:[];r={number:o?.number??this.#t.size,isCurrent:!0},n(r.number),o&&(o.isCurrent=!1,this.#t.delete(o)),this.#n.set(e,r)}return this.#t.delete(r),this.#t.add(r),r.number}};var Pe=128*2**20,fe;function G(t,e){let n={...t,slot:t.model&&V(t.model)},{memory:r}=_e(),o=r.buffer.byteLength,s=de(()=>e(v,n));return r.buffer.byteLength-o>Pe&&le(),new I(s)}function V(t){return _e().slots.find(t,e=>de(()=>D(e,ee(t))))}function _e(){return fe??={memory:q({module:ue()}).memory,slots:new j}}function le(){fe=void 0,F()}function de(t){try{return t()}catch(e){throw le(),e instanceof WebAssembly.RuntimeError?new Error("NextSum ran out of memory or met a bug: try a shorter input, and report it if that fails too",{cause:e}):e}}var ze=/[\\uD800-\\uDFFF\\uFFFD]/gu;function H(t,e){return t.text.includes("\\uFFFD")&&(Y(t.sentences,e),t.text=be(t.text,t.sentences.map(({text:n})=>n).join(" "))),t}function Y(t,e){for(let n of t)n.text.includes("\\uFFFD")&&(n.text=be(n.text,e[n.document??0].slice(n.start,n.end)))}function be(t,e){let n=e.match(ze)??[],r=t.split("\\uFFFD");return r.length!==n.length+1?t:r.map((o,s)=>o+(n[s]??"")).join("")}function De(t,e){return me([x(t)],C(e),!1)}function Be(t,e){return me(re(t),C(e),!0)}function qe(t,e){x(t);let n=G(C(e),(r,o)=>r.explain(t,o)).explanation();return H(n.summary,[t]),Y(n.sentences,[t]),n}function ve(t){let e=O(t);return V(e),e}function me(t,e,n){let r=G(e,(o,s)=>o.summarize(t,s));return H(r.summary(n),t)}var ge=[];function we({name:t,input:e,options:n,module:r,slot:o,bytes:s}){try{return r&&ae(r),o!==void 0&&(s&&(ge[o]=O(s)),n.model=ge[o]),{result:K[t](e,n)}}catch(c){return{error:{name:c.name,message:c.message}}}}J.parentPort?.on("message",t=>J.parentPort?.postMessage(we(t)));\n', { eval: true, execArgv: [] });
  let pending;
  worker2.on("message", (response) => {
    worker2.unref();
    pending?.resolve(response);
  });
  worker2.on("error", (error) => pending?.reject(error));
  return {
    ask: (request) => new Promise((resolve, reject) => {
      pending = { resolve, reject };
      worker2.ref();
      worker2.postMessage(request);
    }),
    stop: () => void worker2.terminate()
  };
}

// src/js/worker/queue.ts
import { getModule } from "./core.node.js";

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
var waiting = /* @__PURE__ */ new Set();
var running;
var worker;
function enqueue(task, signal) {
  if (signal?.aborted) return Promise.reject(signal.reason);
  let abort;
  return new Promise((resolve, reject) => {
    const job = { task, resolve, reject };
    abort = () => fail(job, signal?.reason);
    signal?.addEventListener("abort", abort);
    waiting.add(job);
    advance();
  }).finally(() => signal?.removeEventListener("abort", abort));
}
function advance() {
  const [job] = waiting;
  if (running || !job) return;
  waiting.delete(job);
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
  waiting.delete(job);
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
  return run("summarizeMany", checkTexts(texts), options);
}
async function explain(text, options) {
  return run("explain", checkText(text), options);
}
async function loadModel(bytes) {
  const model = createModel(bytes);
  await run("summarize", "", { model });
  return model;
}
function run(name, input, options) {
  const task = { name, input, options: checkOptions(options, ["signal"]) };
  return enqueue(task, checkSignal(options?.signal));
}
export {
  explain,
  loadModel,
  summarize,
  summarizeMany
};

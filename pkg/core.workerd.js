var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// src/js/module/imported.ts
import compiled from "./nextsum.wasm";
function getModule() {
  return compiled;
}

// target/bindings/nextsum.js
var nextsum_exports = {};
__export(nextsum_exports, {
  __wbg_reset_state: () => __wbg_reset_state,
  countWords: () => countWords,
  default: () => __wbg_init,
  describe: () => describe,
  explain: () => explain,
  initSync: () => initSync,
  keywords: () => keywords,
  loadModel: () => loadModel,
  outline: () => outline,
  summarize: () => summarize,
  summarizeElement: () => summarizeElement,
  summarizeMany: () => summarizeMany
});
function __wbg_reset_state() {
  __wbg_instance_id++;
  cachedDataViewMemory0 = null;
  cachedFloat64ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  if (typeof numBytesDecoded !== "undefined") numBytesDecoded = 0;
  if (typeof WASM_VECTOR_LEN !== "undefined") WASM_VECTOR_LEN = 0;
  __wbg_reinit_scheduled = false;
  wasmInstance = new WebAssembly.Instance(wasmModule, __wbg_get_imports());
  wasm = wasmInstance.exports;
  wasm.__wbindgen_start();
}
function countWords(text) {
  let ret;
  __wbg_call_guard();
  ret = wasm.countWords(text);
  return ret >>> 0;
}
function describe(text, settings) {
  let ret;
  __wbg_call_guard();
  ret = wasm.describe(text, settings);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function explain(text, settings) {
  let ret;
  __wbg_call_guard();
  ret = wasm.explain(text, settings);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function keywords(text, settings, count) {
  let ret;
  __wbg_call_guard();
  ret = wasm.keywords(text, settings, count);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function loadModel(slot, bytes) {
  const val2 = +slot;
  const ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
  const len0 = WASM_VECTOR_LEN;
  let ret;
  __wbg_call_guard();
  ret = wasm.loadModel(val2, ptr0, len0);
  if (ret[1]) {
    throw takeFromExternrefTable0(ret[0]);
  }
}
function outline(text, settings) {
  let ret;
  __wbg_call_guard();
  ret = wasm.outline(text, settings);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function summarize(text, settings) {
  let ret;
  __wbg_call_guard();
  ret = wasm.summarize(text, settings);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function summarizeElement(element, settings) {
  let ret;
  __wbg_call_guard();
  ret = wasm.summarizeElement(element, settings);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function summarizeMany(items, settings, explains) {
  let ret;
  __wbg_call_guard();
  ret = wasm.summarizeMany(items, settings, explains);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg___wbindgen_throw_5fdf39e2e70b75b3: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg_assignedNodes_060853d5fcefe2b7: function(arg0) {
      const ret = arg0.assignedNodes();
      return ret;
    },
    __wbg_clipPath_66a022f4fffab624: function(arg0) {
      const ret = arg0.clipPath;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_clip_94b8eddf3e7ea248: function(arg0) {
      const ret = arg0.clip;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_collapsed_b342ea175f277043: function(arg0) {
      const ret = arg0.collapsed;
      return ret;
    },
    __wbg_createRange_20fe88eb0774c175: function() {
      return handleError(function(arg0) {
        const ret = arg0.createRange();
        return ret;
      }, arguments);
    },
    __wbg_cssFloat_faca509e48e77cfa: function(arg0) {
      const ret = arg0.cssFloat;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_data_179eb5f7f89d810d: function(arg0, arg1) {
      const ret = arg1.data;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_defaultView_58320864e297fbb1: function(arg0) {
      const ret = arg0.defaultView;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_display_131205cc47136d58: function(arg0) {
      const ret = arg0.display;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_encodeInto_efc270fce6625100: function(arg0, arg1, arg2, arg3) {
      const ret = arg0.encodeInto(arg1, getArrayU8FromWasm0(arg2, arg3));
      return ret;
    },
    __wbg_firstChild_be312f12d45d238a: function(arg0) {
      const ret = arg0.firstChild;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_flexDirection_0b3b700276e18aa5: function(arg0) {
      const ret = arg0.flexDirection;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_format_7439758dbc342ddb: function(arg0) {
      const ret = arg0.format;
      return (__wbindgen_enum_FormatName.indexOf(ret) + 1 || 5) - 1;
    },
    __wbg_format_9a8059d1bf197922: function(arg0) {
      const ret = arg0.format;
      return (__wbindgen_enum_FormatName.indexOf(ret) + 1 || 5) - 1;
    },
    __wbg_getAttribute_0551f07952d11592: function(arg0, arg1, arg2, arg3) {
      const ret = arg1.getAttribute(getStringFromWasm0(arg2, arg3));
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_getAttribute_aaef1fac2c74566e: function(arg0, arg1, arg2) {
      const ret = arg1.getAttribute(arg2);
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_getComputedStyle_4577451d1c03576c: function(arg0, arg1) {
      const ret = arg0.getComputedStyle(arg1);
      return ret;
    },
    __wbg_get_unchecked_c433d9bd21adda30: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_hasAttribute_b64fe770475e6808: function(arg0, arg1, arg2) {
      const ret = arg0.hasAttribute(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_hasAttributes_b18a15ef0f5a3108: function(arg0) {
      const ret = arg0.hasAttributes();
      return ret;
    },
    __wbg_instanceof_HtmlSlotElement_7d61ddec8d1afd1b: function(arg0) {
      let result;
      try {
        result = arg0 instanceof HTMLSlotElement;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_left_86f69f11089fe434: function(arg0, arg1) {
      const ret = arg1.left;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_length_389d1d9c3cbfaa6a: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_3ab5ad809ab3438d: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_7a712fc692f7d79a: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_fc72a30e34cacaff: function(arg0) {
      const ret = arg0.length;
      return (__wbindgen_enum_LengthName.indexOf(ret) + 1 || 4) - 1;
    },
    __wbg_localName_387a9070c5fac582: function(arg0, arg1) {
      const ret = arg1.localName;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_maxChars_0e354010485c294f: function(arg0) {
      const ret = arg0.maxChars;
      return isLikeNone(ret) ? Number.MAX_SAFE_INTEGER : ret >>> 0;
    },
    __wbg_maxWords_b7c50cf0bee1a1a0: function(arg0) {
      const ret = arg0.maxWords;
      return isLikeNone(ret) ? Number.MAX_SAFE_INTEGER : ret >>> 0;
    },
    __wbg_new_057435f404eef6c3: function(arg0, arg1) {
      const ret = new Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_3c8c2ae035a6634a: function(arg0, arg1) {
      const ret = new RangeError(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_49fdebb193389188: function() {
      const ret = new TextEncoder();
      return ret;
    },
    __wbg_new_60348465cee0d6ac: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_from_slice_0840019cf9bd3d76: function(arg0, arg1) {
      const ret = new Float64Array(getArrayF64FromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_nextSibling_90ed18682234e403: function(arg0) {
      const ret = arg0.nextSibling;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_nodeType_27672cc1bc60a7e8: function(arg0) {
      const ret = arg0.nodeType;
      return ret;
    },
    __wbg_of_332b2602b4deb34b: function(arg0, arg1, arg2) {
      const ret = Array.of(arg0, arg1, arg2);
      return ret;
    },
    __wbg_ownerDocument_7bd4bce8da6a72e5: function(arg0) {
      const ret = arg0.ownerDocument;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_position_42bb24ed49e124fe: function(arg0) {
      const ret = arg0.position;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_previousSibling_9586cae3212f37b6: function(arg0) {
      const ret = arg0.previousSibling;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_push_8026389f4b07dd0c: function(arg0, arg1) {
      const ret = arg0.push(arg1);
      return ret;
    },
    __wbg_querySelector_81a918dd815d8bd0: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.querySelector(getStringFromWasm0(arg1, arg2));
        return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
      }, arguments);
    },
    __wbg_query_7cf8109be1e0999e: function(arg0, arg1) {
      const ret = arg1.query;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_ratio_202a0d3e1461b4a9: function(arg0) {
      const ret = arg0.ratio;
      return isLikeNone(ret) ? Number.MAX_SAFE_INTEGER : Math.fround(ret);
    },
    __wbg_read_1f7c28f0220a3dca: function(arg0) {
      const ret = arg0.read;
      return ret;
    },
    __wbg_selectNodeContents_bd790d6bcf3b306b: function() {
      return handleError(function(arg0, arg1) {
        arg0.selectNodeContents(arg1);
      }, arguments);
    },
    __wbg_sentences_03cbf611d0dbc159: function(arg0) {
      const ret = arg0.sentences;
      return isLikeNone(ret) ? Number.MAX_SAFE_INTEGER : ret >>> 0;
    },
    __wbg_setEnd_fb42b89662a038e9: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.setEnd(arg1, arg2 >>> 0);
      }, arguments);
    },
    __wbg_setStart_ff626a59f6597a82: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.setStart(arg1, arg2 >>> 0);
      }, arguments);
    },
    __wbg_shadowRoot_048a4deb8037379f: function(arg0) {
      const ret = arg0.shadowRoot;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_slice_5e9a35cefb139022: function(arg0, arg1, arg2) {
      const ret = arg0.slice(arg1 >>> 0, arg2 >>> 0);
      return ret;
    },
    __wbg_slot_d42973b158d90969: function(arg0) {
      const ret = arg0.slot;
      return isLikeNone(ret) ? Number.MAX_SAFE_INTEGER : ret >>> 0;
    },
    __wbg_textContent_04164c7572d64347: function(arg0) {
      const ret = arg0.textContent;
      return ret;
    },
    __wbg_text_107c192fdb43ef85: function(arg0) {
      const ret = arg0.text;
      return ret;
    },
    __wbg_title_c2a7948177a0b8ec: function(arg0, arg1) {
      const ret = arg1.title;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_title_e28e3b61b274ceca: function(arg0, arg1) {
      const ret = arg1.title;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_title_eb3b8446e5f22fb4: function(arg0, arg1) {
      const ret = arg1.title;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_verticalAlign_9164209867ae2ae1: function(arg0) {
      const ret = arg0.verticalAlign;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_visibility_db893cbb216ae3df: function(arg0) {
      const ret = arg0.visibility;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_whiteSpace_0caf1a7652d6f3e8: function(arg0) {
      const ret = arg0.whiteSpace;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_width_31d3edef220fc11c: function(arg0) {
      const ret = arg0.width;
      return (__wbindgen_enum_Keyword.indexOf(ret) + 1 || 26) - 1;
    },
    __wbg_written_add0c306bcdfecfc: function(arg0) {
      const ret = arg0.written;
      return ret;
    },
    __wbindgen_generic_0000000000000001: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./nextsum_bg.js": import0
  };
}
function __wbg_call_guard() {
  if (__wbg_reinit_scheduled) {
    __wbg_reset_state();
    return;
  }
}
var __wbindgen_enum_FormatName = ["text", "markdown", "html", "lines"];
var __wbindgen_enum_Keyword = ["block", "inline", "visible", "baseline", "none", "flex", "grid", "inline-block", "inline-flex", "inline-grid", "hidden", "collapse", "absolute", "fixed", "row", "super", "sub", "pre", "pre-wrap", "pre-line", "break-spaces", "auto", "inset(50%)", "1px", ""];
var __wbindgen_enum_LengthName = ["short", "normal", "long"];
var __wbg_instance_id = 0;
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
function getArrayF64FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
var cachedFloat64ArrayMemory0 = null;
function getFloat64ArrayMemory0() {
  if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
    cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
  }
  return cachedFloat64ArrayMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  if (len <= 12) {
    const mem = getUint8ArrayMemory0();
    const end = ptr + len;
    let str = "";
    let i = ptr;
    for (; i + 4 <= end; i += 4) {
      const a = mem[i], b = mem[i + 1], c = mem[i + 2], d = mem[i + 3];
      if ((a | b | c | d) > 127) break;
      str += String.fromCharCode(a, b, c, d);
    }
    for (; i < end; i++) {
      if (mem[i] > 127) break;
      str += String.fromCharCode(mem[i]);
    }
    if (i === end) return str;
  }
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
    return null;
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
var __wbg_reinit_scheduled = false;
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance2, module) {
  wasmInstance = instance2;
  wasm = instance2.exports;
  wasmModule = module;
  cachedDataViewMemory0 = null;
  cachedFloat64ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module, imports) {
  if (typeof Response === "function" && module instanceof Response) {
    if (!module.ok) {
      throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module.type);
        if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance2 = await WebAssembly.instantiate(module, imports);
    if (instance2 instanceof WebAssembly.Instance) {
      return { instance: instance2, module };
    } else {
      return instance2;
    }
  }
  function expectedResponseType(type) {
    switch (type) {
      case "basic":
      case "cors":
      case "default":
        return true;
    }
    return false;
  }
}
function initSync(module) {
  if (wasm !== void 0) return wasm;
  if (module !== void 0) {
    if (Object.getPrototypeOf(module) === Object.prototype) {
      ({ module } = module);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module instanceof WebAssembly.Module)) {
    module = new WebAssembly.Module(module);
  }
  const instance2 = new WebAssembly.Instance(module, imports);
  return __wbg_finalize_init(instance2, module);
}
var __wbg_init_promise;
async function __wbg_init(module_or_path) {
  if (wasm !== void 0) return wasm;
  if (__wbg_init_promise === void 0) {
    __wbg_init_promise = __wbg_init_once(module_or_path);
    __wbg_init_promise.catch(() => {
      __wbg_init_promise = void 0;
    });
  }
  return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
  if (module_or_path !== void 0) {
    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
      ({ module_or_path } = module_or_path);
    } else {
      console.warn("using deprecated parameters for the initialization function; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (typeof module_or_path === "string" || typeof Request === "function" && module_or_path instanceof Request || typeof URL === "function" && module_or_path instanceof URL) {
    module_or_path = fetch(module_or_path);
  }
  const { instance: instance2, module } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance2, module);
}

// src/js/describe.ts
function kindOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
function describe2(value) {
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
    throw new TypeError(`bytes must be a Uint8Array or an ArrayBuffer, not ${describe2(bytes)}`);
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

// src/js/reply.ts
var Reply = class {
  #numbers;
  #strings;
  #nextNumber = 0;
  #nextUnit = 0;
  /** Whatever Rust passed to `Reply::finish_with`. */
  attachment;
  constructor(packed) {
    this.#numbers = packed[0];
    this.#strings = packed[1];
    this.attachment = packed[2];
  }
  summary(namesDocuments = false) {
    const summary = {
      text: this.#string(),
      sentences: this.#sentences(namesDocuments),
      truncated: this.#number() === 1
    };
    if (this.#isPresent()) summary.title = this.#string();
    if (this.#isPresent()) summary.matched = this.#number() === 1;
    return summary;
  }
  explanation(namesDocuments = false) {
    const summary = this.summary(namesDocuments);
    const sentences = this.#sentences(namesDocuments);
    for (const sentence of sentences) sentence.topic = this.#number();
    return { summary, sentences, steps: this.#list(() => this.#step()), topics: this.#list(() => this.#stringList()) };
  }
  sections() {
    return this.#list(() => ({
      heading: this.#string(),
      level: this.#number(),
      start: this.#number(),
      end: this.#number(),
      summary: this.summary(),
      ...this.#isPresent() && { time: this.#number() }
    }));
  }
  keywords() {
    return this.#list(() => ({ text: this.#string(), score: this.#number() }));
  }
  #sentences(namesDocuments) {
    return this.#list(() => {
      const sentence = {
        text: this.#string(),
        start: this.#number(),
        end: this.#number(),
        index: this.#number(),
        score: this.#number()
      };
      const document = this.#number();
      if (namesDocuments) sentence.document = document;
      if (this.#isPresent(1)) sentence.headings = this.#stringList();
      if (this.#isPresent()) sentence.speaker = this.#string();
      if (this.#isPresent()) sentence.time = this.#number();
      if (this.#isPresent()) sentence.relevance = this.#number();
      if (this.#isPresent(1)) sentence.support = this.#list(() => this.#number());
      return sentence;
    });
  }
  #step() {
    return {
      chosen: this.#isPresent() ? this.#number() : "end",
      end: this.#number(),
      candidates: this.#list(() => ({ index: this.#number(), probability: this.#number() })),
      reasons: this.#list(() => ({ name: this.#string(), weight: this.#number() }))
    };
  }
  /** Whether the next field applies, as its number or length shows by reaching `least`. If not, it is skipped. */
  #isPresent(least = 0) {
    if (this.#numbers[this.#nextNumber] >= least) return true;
    this.#nextNumber++;
    return false;
  }
  #stringList() {
    return this.#list(() => this.#string());
  }
  #list(read) {
    const items = [];
    for (let left = this.#number(); left > 0; left--) items.push(read());
    return items;
  }
  #string() {
    return this.#strings.slice(this.#nextUnit, this.#nextUnit += this.#number());
  }
  #number() {
    return this.#numbers[this.#nextNumber++];
  }
};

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

// src/js/engine.ts
var MAX_KEPT_GROWTH = 128 * 2 ** 20;
var instance;
function call(options, work) {
  const settings = { ...options, slot: options.model && admit(options.model) };
  return new Reply(run((wasm2) => work(wasm2, settings)));
}
function run(work) {
  const { memory } = start();
  const before = memory.buffer.byteLength;
  const result = guard(() => work(nextsum_exports));
  if (memory.buffer.byteLength - before > MAX_KEPT_GROWTH) restart();
  return result;
}
function admit(model) {
  return start().slots.find(model, (slot) => guard(() => loadModel(slot, bytesOf(model))));
}
function start() {
  return instance ??= { memory: initSync({ module: getModule() }).memory, slots: new Slots() };
}
function restart() {
  instance = void 0;
  __wbg_reset_state();
}
function guard(work) {
  try {
    return work();
  } catch (error) {
    restart();
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    throw new Error("NextSum ran out of memory or met a bug: try a shorter input, and report it if that fails too", {
      cause: error
    });
  }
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
  if (typeof text !== "string") throw new TypeError(`${name} must be a string, not ${describe2(text)}`);
  checkSize(text.length, name);
  return text;
}
function checkInputs(texts) {
  if (!Array.isArray(texts)) throw new TypeError(`texts must be an array of documents, not ${describe2(texts)}`);
  const inputs = Array.from(texts, (input, at) => checkInput(input, `texts[${at}]`));
  const units = inputs.reduce((sum, { text, title = "" }) => sum + text.length + title.length, 0);
  checkSize(units, "texts");
  return inputs;
}
function checkInput(input, name) {
  if (typeof input === "string") return { text: checkText(input, name), format: void 0, title: void 0 };
  if (kindOf(input) !== "Object") {
    throw new TypeError(`${name} must be a string or { text, format, title }, not ${describe2(input)}`);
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
function checkNames(options, names, others) {
  if (kindOf(options) !== "Object") throw new TypeError(`options must be an object, not ${describe2(options)}`);
  for (const name of Object.keys(options)) {
    if (!names.includes(name) && !others.includes(name)) {
      throw new TypeError(`unknown option ${describe2(name)}: options are ${[...names, ...others].join(", ")}`);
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
  const message = `${name} must be one of ${choices.map(describe2).join(", ")}, not ${describe2(value)}`;
  throw typeof value === "string" ? new RangeError(message) : new TypeError(message);
}
function checkCount(value, name) {
  if (value === void 0) return void 0;
  if (typeof value === "number" && Number.isInteger(value) && value >= 1) return Math.min(value, MAX_COUNT);
  const message = `${name} must be a whole number of at least 1, not ${describe2(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}
function checkRatio(value) {
  if (value === void 0) return void 0;
  if (typeof value === "number" && value > 0 && value <= 1) return Math.max(value, 1 / MAX_COUNT);
  const message = `ratio must be a number above 0 and up to 1, not ${describe2(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}
function checkModel(model) {
  if (model === void 0 || isModel(model)) return model;
  throw new TypeError(`model must be a Model from loadModel(bytes), not ${describe2(model)}`);
}

// src/js/surrogates.ts
var REPLACEMENT = "\uFFFD";
var SEEN_AS_REPLACEMENT = /[\uD800-\uDFFF\uFFFD]/gu;
function restoreSummary(summary, inputs) {
  if (summary.text.includes(REPLACEMENT)) {
    restoreSentences(summary.sentences, inputs);
    summary.text = restore(summary.text, summary.sentences.map(({ text }) => text).join(" "));
  }
  return summary;
}
function restoreExplanation(explanation, inputs) {
  restoreSummary(explanation.summary, inputs);
  restoreSentences(explanation.sentences, inputs);
  return explanation;
}
function restoreSentences(sentences, inputs) {
  for (const sentence of sentences) {
    if (!sentence.text.includes(REPLACEMENT)) continue;
    sentence.text = restore(sentence.text, inputs[sentence.document ?? 0].text.slice(sentence.start, sentence.end));
  }
}
function restore(text, source) {
  const originals = source.match(SEEN_AS_REPLACEMENT) ?? [];
  const pieces = text.split(REPLACEMENT);
  if (pieces.length !== originals.length + 1) return text;
  return pieces.map((piece, at) => piece + (originals[at] ?? "")).join("");
}

// src/js/functions.ts
function summarize2(text, options) {
  checkText(text);
  const reply = call(checkOptions(options), (wasm2, settings) => wasm2.summarize(text, settings));
  return restoreSummary(reply.summary(), [{ text }]);
}
function summarizeMany2(texts, options) {
  const inputs = checkInputs(texts);
  const reply = call(checkOptions(options), (wasm2, settings) => wasm2.summarizeMany(inputs, settings, false));
  return restoreSummary(reply.summary(true), inputs);
}
function explain2(text, options) {
  checkText(text);
  const reply = call(checkOptions(options), (wasm2, settings) => wasm2.explain(text, settings));
  return restoreExplanation(reply.explanation(), [{ text }]);
}
function explainMany(texts, options) {
  const inputs = checkInputs(texts);
  const reply = call(checkOptions(options), (wasm2, settings) => wasm2.summarizeMany(inputs, settings, true));
  return restoreExplanation(reply.explanation(true), inputs);
}
function describe3(text, options) {
  checkText(text);
  const reply = call(checkOptions(options), (wasm2, settings) => wasm2.describe(text, settings));
  return restoreSummary(reply.summary(), [{ text }]);
}
function outline2(text, options) {
  checkText(text);
  const sections = call(checkOptions(options), (wasm2, settings) => wasm2.outline(text, settings)).sections();
  for (const { summary } of sections) restoreSummary(summary, [{ text }]);
  return sections;
}
function keywords2(text, options) {
  checkText(text);
  const { count, ...others } = checkKeywordOptions(options);
  return call(checkOptions(others), (wasm2, settings) => wasm2.keywords(text, settings, count)).keywords();
}
function countWords2(text) {
  checkText(text);
  return run((wasm2) => wasm2.countWords(text));
}
function loadModel2(bytes) {
  const model = createModel(bytes);
  admit(model);
  return model;
}
export {
  call,
  countWords2 as countWords,
  describe3 as describe,
  explain2 as explain,
  explainMany,
  getModule,
  keywords2 as keywords,
  loadModel2 as loadModel,
  outline2 as outline,
  summarize2 as summarize,
  summarizeMany2 as summarizeMany
};

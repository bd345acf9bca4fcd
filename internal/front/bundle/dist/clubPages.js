/*! May include Preact, (c) Jason Miller, fzstd, (c) Arjun Barrett, and Workbox, (c) Google LLC, under the MIT licence; and idb, (c) Jake Archibald, under the ISC licence. */
import{n as o,r as t}from"./chunk.js";var c=[[/^\/clubs$/,()=>t("h1",{children:o("game.name")})]];function s(n){for(let[r,p]of c){let e=r.exec(n);if(e)return p(...e.slice(1))}}export{s as clubPage};

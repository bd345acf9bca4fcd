/** What the first release kept in localStorage. Later ones must still read it, so add samples and never change one. */
export const stored = {
  "oware.settings.v1": '{"language":"ca","theme":"dark","speed":"fast","sound":false,"aid":true}',
  "oware.setup.v1": '{"twoPeople":false,"level":7,"side":"north","rules":"awari"}',
  "oware.ladder.v1": '{"rung":34,"beaten":[1,3]}',
  "oware.uncounted.v1": '{"games":["a-game","a-helped-game"],"helped":["a-helped-game"]}',
  "oware.name.v1": '{"name":"Ama"}',
  "oware.friends.v1": '{"rules":"playstrategy","clock":"custom","minutes":"7.5","increment":"3","side":"north"}',
  "oware.turned.v1": '{"games":["an-earlier-game","the-turned-game"]}',
  "oware.device.v1": '{"holdsGames":true}',
  "oware.player.v1": '{"name":""}',
  "oware.synced.v1": '{"revision":1798171260000,"marks":{"oware.lessons.v1":-1234567}}',
  "oware.host.v1": '{"key":"ABCDEFGHIJKLMNOPQRSTUVWXYZ"}',
  "oware.habit.v1": '{"formed":true}',
  "oware.clock.v1": '{"turn":"a-game 2 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S null","ms":1500}',
  "oware.lessons.v1": '{"sowing":true,"lap":true}',
  "oware.puzzles.v1": '{"rating":742,"seen":["7l2qwe","retired"],"solved":1}',
  "oware.puzzle-history.v1": `{"attempts":[{"id":"6cfcbv","rating":1000,"result":1,"day":"2027-02-27","repeat":false},
  {"id":"7l2qwe","rating":940,"result":0,"day":"2027-02-28","repeat":false,"due":"2027-03-01","wait":1}]}`,
  "oware.faults.v1": `{"faults":[{"rules":"abapa","position":"0-0-0-0-0-14-0-0-1-0-0-3-12-18-N","good":[8],
  "better":"cFf","played":"fA","why":"Wait with c.","language":"en"}]}`,
  "oware.reviewed.v1": `{"games":[{"mark":11,"at":1798171260000,"played":1798171200000,"game":"a-game","side":"south",
  "accuracy":62.5,"faults":[["gives",2,70],["",1,15]]},{"mark":-12,"at":1798271260000,"played":1798271200000,
  "side":"north","accuracy":80,"faults":[["tempo",1,20],["gives",1,30]]},{"mark":13,"at":1798371260000,"played":0,
  "side":"north","accuracy":0,"faults":[],"out":true}]}`,
  "oware.repertoire.v1": `{"lines":[{"rules":"abapa","side":"south","moves":"FfC","at":1798171260000,"due":"2020-03-01","wait":3},
  {"rules":"traditional","side":"north","moves":"FeBa","at":1798171260001,"due":"2999-01-01","wait":21},
  {"rules":"abapa","side":"south","moves":"A","at":1798171260002,"gone":true}]}`,
  "oware.lesson-steps.v1": '{"sowing":1,"lap":99}',
  "oware.solving.v1": '{"id":"7l2qwe","step":1,"hints":1,"hinted":["7l2qwe"],"daily":"2027-03-01 6cfcbv"}',
  "oware.analysis.v1": `{"engine":false,"turned":false,"study":{"rules":"abapa","tags":[["South","Ama"]],"comment":"","at":2,
  "nodes":[{"id":1,"parent":0,"letter":"F","number":"1.","seeds":0,"comment":"Mine.","marks":[1],"clock":298000000000},
  {"id":2,"parent":1,"letter":"f","number":"1...","seeds":0}],
  "decision":{"at":2,"ending":"resignation","winner":"south","text":"North resigned. South wins."}}}`,
  "oware.analysis.shelf.v1": `{"studies":[{"rules":"traditional","position":"0-8-4-4-4-4-4-4-4-4-4-4-0-0-S",
  "tags":[["South","Esi"],["North","Kofi"]],"comment":"Put by.","at":1,
  "nodes":[{"id":1,"parent":0,"letter":"B","number":"1.","seeds":0,"preface":"First."}]}]}`,
};

/** A script that writes the device's database as version 1 had it. */
export const storedDatabase = `new Promise((written) => {
  const opening = indexedDB.open("oware", 1);
  opening.onupgradeneeded = ({ target: { result: db } }) => {
    const games = db.createObjectStore("games", { keyPath: "id" });
    games.createIndex("played", ["updated", "revision"]);
    games.put({ version: 1, id: "aaaaaaaaaaaaaaaa", revision: 3, created: 1798171200000, updated: 1798171260000,
      rules: "abapa", start: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", moves: "FfC", ending: "", winner: "", levels: [0, 0],
      seed: "7", stage: "", state: '{"version":1,"seats":[{"holder":"device","name":"Ama","level":0},' +
        '{"holder":"device","name":"Kofi","level":0}],"clock":{"initial":180000000000,"increment":2000000000},' +
        '"left":[172000000000,180000000000],"step":3}' });
    db.createObjectStore("links", { keyPath: "id" })
      .put({ id: "aaaaaaaaaaaaaaaa", remote: "aaaaaaaaaaaaaaaa", here: 3, there: 3, sent: "" });
    db.createObjectStore("entries", { keyPath: "id" }).put({ version: 1, id: "0123456789abcdef", revision: 0, updated: 1798171260000,
      mark: "fedcba9876543210", text: '[Title "A trap"] 1. F {Mine.} (1. C) f *' });
    const cards = db.createObjectStore("cards");
    cards.put({ "0123456789abcdef": ["1,0123456789abcdef,analysis,fedcba9876543210,0123456789abcdef,140,1798171260000",
      ",,A trap,,,f,f,,abapa,,Ff,(C)Ff"].join().replaceAll(",", "\\t") }, 40);
    cards.put({ aaaaaaaaaaaaaaaa: "1,aaaaaaaaaaaaaaaa,played,,,0,1798171260000,Ama,Kofi,,,2026.12.25,t,t,,abapa,,FfC,"
      .replaceAll(",", "\\t") }, 0);
    cards.put({ version: "1798171260000 0.5" }, "version");
    db.createObjectStore("made");
  };
  opening.onsuccess = () => written(opening.result.close());
})`;

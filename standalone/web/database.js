// The games in IndexedDB, for pearwood/standalone/storage.py. Each call is one transaction, and speaks JSON.

/** Each step makes the next version. A released step is never edited. @type {((database: IDBDatabase) => void)[]} */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("headers", { keyPath: "id" }); // a GameHeader, which every move rewrites
    database.createObjectStore("bodies", { keyPath: "id" }); // its older moves, tags and comments
  },
  () => {}, // Bodies may hold marks and variations, which an earlier release would take for damage.
];
const STORES = ["headers", "bodies"];
const OPEN_WITHIN_MS = 10_000; // Safari sometimes never answers

/** @typedef {"" | "full" | "refused" | "newer" | "failing"} Problem */
/** @typedef {{problem: Problem, writing: boolean}} StorageNews */
/** @typedef {{id: string, expected: number | null, header: object | null, body: object | false | null}} Write */
/** @typedef {(headers: IDBObjectStore, bodies: IDBObjectStore) => Promise<unknown>} Work */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {any} error @returns {Problem} */
function problemOf(error) {
  if (error?.name === "QuotaExceededError") return "full";
  if (error?.name === "VersionError") return "newer";
  return error?.name === "SecurityError" || !globalThis.indexedDB ? "refused" : "failing";
}

/** Pyodide cannot raise a DOMException, and Python would wait for ever. @param {unknown} error */
const forPython = (error) => new Error(String(error));

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #onNews;
  #onChanged;

  /** @param {(news: StorageNews) => void} onNews @param {(ids: string[]) => void} onChanged */
  constructor(onNews, onChanged) {
    this.#onNews = onNews;
    this.#onChanged = onChanged;
  }

  /** @param {string} [id] */
  headers(id) {
    return this.#read((headers) => resultOf(headers.getAll(id)), []);
  }

  /** @param {string} id */
  read(id) {
    return this.#read(
      (...stores) => Promise.all(stores.map((store) => resultOf(store.get(id)))),
      [null, null],
    );
  }

  /** It resolves once the writes would outlast a crash. @param {string} json @returns Whether every version was as expected. */
  async write(json) {
    /** @type {Write[]} */
    const writes = JSON.parse(json);
    /** @type {Work} */
    const work = async (headers, bodies) => {
      const before = await Promise.all(writes.map(({ id }) => resultOf(headers.get(id))));
      if (writes.some(({ header, expected }, at) => header && (before[at]?.version ?? null) !== expected))
        return false;
      for (const { id, header, body } of writes) {
        if (header) headers.put(header);
        else for (const store of [headers, bodies]) store.delete(id);
        if (body) bodies.put(body);
      }
      return true;
    };
    try {
      const written = await this.#transact("readwrite", work);
      if (written) {
        this.#onNews({ problem: "", writing: true });
        this.#onChanged(writes.map(({ id }) => id));
      }
      return written;
    } catch (error) {
      this.#onNews({ problem: problemOf(error), writing: true });
      throw forPython(error);
    }
  }

  /** @param {Work} work @param {unknown} nothing  What a storage that is refused holds. */
  async #read(work, nothing) {
    try {
      const found = await this.#transact("readonly", work);
      this.#onNews({ problem: "", writing: false });
      return JSON.stringify(found);
    } catch (error) {
      const problem = problemOf(error);
      this.#onNews({ problem, writing: false });
      if (problem === "refused") return JSON.stringify(nothing);
      throw forPython(error);
    }
  }

  /** Safari drops the connection of a page in the background, so it tries once more with a new one. @param {IDBTransactionMode} mode @param {Work} work */
  async #transact(mode, work) {
    const attempt = async () => {
      this.#connection ??= this.#open();
      const connection = this.#connection;
      try {
        return await transact(await connection, mode, work);
      } catch (error) {
        if (this.#connection === connection) this.#connection = null;
        connection.then((database) => database.close()).catch(() => {});
        throw error;
      }
    };
    return attempt().catch(attempt);
  }

  /** @returns {Promise<IDBDatabase>} */
  async #open() {
    const request = indexedDB.open("pearwood", MIGRATIONS.length);
    request.onupgradeneeded = ({ oldVersion }) => {
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(request.result);
    };
    const opened = resultOf(request).then((database) => {
      database.onversionchange = () => database.close(); // for a later release in another tab
      return database;
    });
    return Promise.race([opened, new Promise((_, reject) => setTimeout(reject, OPEN_WITHIN_MS))]);
  }
}

/** @param {IDBDatabase} database @param {IDBTransactionMode} mode @param {Work} work */
function transact(database, mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORES, mode, { durability: "strict" });
    const [headers, bodies] = STORES.map((name) => transaction.objectStore(name));
    const result = work(headers, bodies);
    result.catch((error) => {
      reject(error);
      if (!transaction.error) transaction.abort();
    });
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

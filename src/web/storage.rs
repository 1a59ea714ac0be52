//! `Storage` in the browser. The page's `storage.js` keeps the files.

use wasm_bindgen::prelude::*;

use crate::content::Problem;
use crate::profile::Storage;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('./storage.js').FileStore")]
    pub type FileStore;

    #[wasm_bindgen(method, catch)]
    fn read(this: &FileStore, name: &str) -> Result<Option<Vec<u8>>, js_sys::Error>;

    #[wasm_bindgen(method, catch)]
    fn write(this: &FileStore, name: &str, bytes: &[u8]) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(method, catch)]
    fn remove(this: &FileStore, name: &str) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(method, catch)]
    fn list(this: &FileStore, folder: &str) -> Result<Vec<String>, js_sys::Error>;
}

#[derive(Debug)]
pub(super) struct BrowserStorage(pub JsValue);

impl BrowserStorage {
    fn store(&self) -> &FileStore {
        self.0.unchecked_ref()
    }
}

fn problem_in(name: &str) -> impl Fn(js_sys::Error) -> Problem {
    move |error| Problem::in_file(name, String::from(error.message()))
}

impl Storage for BrowserStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        self.store().read(name).map_err(problem_in(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.store().write(name, bytes).map_err(problem_in(name))
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problem> {
        let bytes =
            self.read(name)?.ok_or_else(|| Problem::in_file(name, "there is no such file"))?;
        self.write(new_name, &bytes)?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> Result<(), Problem> {
        self.store().remove(name).map_err(problem_in(name))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Problem> {
        self.store().list(folder).map_err(problem_in(folder))
    }

    /// A browser has no lock that can be waited for. Only the tab with the focus plays, and each
    /// write is over before its frame is.
    fn lock(&self) -> Box<dyn Send> {
        Box::new(())
    }

    fn path_of(&self, name: &str) -> String {
        name.into()
    }
}

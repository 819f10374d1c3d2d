//! The studio's engine: a `Host` for the browser, and the core's calls as JavaScript sees them.
//!
//! A call that fails throws its error as a string of JSON.

#![cfg(target_arch = "wasm32")]

mod browser;

use std::io::{self, Cursor, Write};

use boardpress::studio::{self, Studio};
use boardpress::{Error, File, Memory, Request};
use js_sys::{Array, Function, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use zip::write::{SimpleFileOptions, ZipWriter};

use self::browser::Browser;

pub struct Failure(Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        studio::failure(&error).to_string().into()
    }
}

#[wasm_bindgen]
pub struct Engine {
    host: Browser,
    studio: Studio,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(
        locale: String,
        #[wasm_bindgen(
            unchecked_param_type = r#"(stage: "finding" | "proving" | "writing", done: number, total: number) => void"#
        )]
        on_progress: Function,
    ) -> Self {
        Self {
            host: Browser::new(locale, on_progress),
            studio: Studio::default(),
        }
    }

    pub fn describe(&self) -> String {
        studio::describe(&self.host).to_string()
    }

    #[wasm_bindgen(js_name = newSeed)]
    pub fn new_seed(&self) -> Result<String, Failure> {
        Ok(studio::new_seed(&self.host)?)
    }

    #[wasm_bindgen(js_name = putFile)]
    pub fn put_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.host.files.insert(name, bytes);
    }

    #[wasm_bindgen(js_name = removeFile)]
    pub fn remove_file(&mut self, name: &str) {
        self.host.files.remove(name);
    }

    #[wasm_bindgen(js_name = gamePicture)]
    pub fn game_picture(&self, id: &str) -> Result<String, Failure> {
        Ok(studio::game_picture(id)?)
    }

    pub fn open(&mut self, order: &str) -> Result<String, Failure> {
        Ok(self.studio.open(&order.parse()?, &self.host)?.to_string())
    }

    pub fn page(&self, document: usize, page: usize) -> Result<String, Failure> {
        Ok(self.studio.page(document, page)?)
    }

    #[wasm_bindgen(js_name = pageText)]
    pub fn page_text(&self, document: usize, page: usize) -> Result<String, Failure> {
        Ok(self.studio.page_text(document, page)?)
    }

    #[wasm_bindgen(js_name = pageCards)]
    pub fn page_cards(&self, document: usize, page: usize) -> Result<String, Failure> {
        Ok(self.studio.page_cards(document, page)?.to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "{ name: string; bytes: Uint8Array<ArrayBuffer> }[]")]
    pub fn make(&mut self, order: &str) -> Result<Array, JsValue> {
        let object = |file: &File| {
            let object = Object::new();
            Reflect::set(&object, &"name".into(), &studio::file_name(file).into())?;
            Reflect::set(&object, &"bytes".into(), &Uint8Array::from(&file.bytes[..]))?;
            Ok(object)
        };
        self.files(order)?.iter().map(object).collect()
    }

    pub fn zip(&mut self, order: &str) -> Result<Vec<u8>, Failure> {
        Ok(zipped(&self.files(order)?).map_err(Error::from)?)
    }

    #[wasm_bindgen(js_name = readClass)]
    pub fn read_class(&self, order: &str) -> Result<String, Failure> {
        Ok(studio::read_class(&order.parse()?, &self.host)?.to_string())
    }

    #[wasm_bindgen(js_name = classFile)]
    pub fn class_file(&self, pupils: &str) -> Result<Vec<u8>, Failure> {
        Ok(studio::class_file(&studio::read_json::<Vec<_>>(pupils)?))
    }

    #[wasm_bindgen(js_name = commandLine)]
    pub fn command_line(&self, order: &str) -> Result<String, Failure> {
        Ok(order.parse::<studio::Order>()?.command_line()?)
    }

    #[wasm_bindgen(js_name = jobFile)]
    pub fn job_file(&self, order: &str) -> Result<String, Failure> {
        Ok(order.parse::<studio::Order>()?.job_file()?)
    }

    pub fn play(&self, puzzle: usize, moves: &str) -> Result<String, Failure> {
        let own: Vec<String> = studio::read_json(moves)?;
        Ok(self.studio.play(puzzle, &own)?.to_string())
    }

    pub fn answer(&self, puzzle: usize) -> Result<String, Failure> {
        Ok(self.studio.answer(puzzle)?.to_string())
    }

    /// What `solve GAME --file` prints, for the benchmark of a solver alone.
    pub fn solve(&self, game: &str, positions: &str) -> Result<String, Failure> {
        let mut host = Memory::new();
        host.insert("positions", positions);
        let request = Request::builder("solve")
            .set("game", game)
            .set("file", "positions");
        Ok(request.build()?.make(&host)?.text)
    }

    fn files(&mut self, order: &str) -> Result<Vec<File>, Failure> {
        Ok(self.studio.make(&order.parse()?, &self.host)?.files)
    }
}

fn zipped(files: &[File]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(studio::file_name(file), SimpleFileOptions::default())?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

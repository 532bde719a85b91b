//! Open battles of one scenario share its setup. It is large, and a server holds hundreds of battles.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use gunbai_core::seed::Bits;
use gunbai_core::{Fault, Json, Limits, Ruleset, msg};

/// By rule set and the hash of the stored text.
type Key = (&'static str, [u8; 32]);

static OPEN: Mutex<BTreeMap<Key, Weak<dyn Any + Send + Sync>>> = Mutex::new(BTreeMap::new());

pub(crate) fn open<R: Ruleset>(stored: &Json) -> Result<Arc<R::Setup>, Fault> {
    let key = (R::ID, Bits::hash(stored.text().as_bytes()).0);
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(setup) = open.get(&key).and_then(|known| known.upgrade()?.downcast().ok()) {
        return Ok(setup);
    }
    let setup = Arc::new(stored.read::<R::Setup>()?);
    if !setup.is_sound() {
        return Err(Fault::refused(msg!("verify-setup")));
    }
    open.retain(|_, known| known.strong_count() > 0);
    open.insert(key, Arc::<R::Setup>::downgrade(&setup));
    Ok(setup)
}

//! How a competition's words are written in a file, and read in any case.

macro_rules! serialized_as_its_word {
    ($($name:ident),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(self.word())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let word = String::deserialize(input)?.trim().to_ascii_lowercase();
                Self::from_word(&word).ok_or_else(|| serde::de::Error::custom("unknown word"))
            }
        }
    )+};
}

pub(super) use serialized_as_its_word;

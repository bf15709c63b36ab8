//! House rules as data, for set-up forms and match files.

use serde::{Serialize, Serializer};

/// A way in which a table may vary a format.
#[derive(Clone, Copy, PartialEq)]
pub struct HouseRule {
    pub name: &'static str,
    pub label: &'static str,
    /// What a switch means when it is off.
    pub otherwise: &'static str,
    pub kind: Kind,
    /// False where the format leaves the rule with no effect.
    pub applies: bool,
}

/// What a house rule can be set to.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Switch { default: bool },
    Number { min: i32, max: i32, default: Option<i32> },
}

/// What a house rule is set to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Setting {
    Switch(bool),
    Number(i32),
}

impl std::fmt::Display for Setting {
    /// As [`HouseRule::read`] takes it.
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(out),
            Self::Number(number) => number.fmt(out),
        }
    }
}

impl HouseRule {
    pub fn switch(name: &'static str, label: &'static str, otherwise: &'static str, default: bool) -> Self {
        Self { name, label, otherwise, kind: Kind::Switch { default }, applies: true }
    }

    pub fn number(name: &'static str, label: &'static str, min: i32, max: i32, default: Option<i32>) -> Self {
        Self { name, label, otherwise: "", kind: Kind::Number { min, max, default }, applies: true }
    }

    pub fn only_if(self, applies: bool) -> Self {
        Self { applies, ..self }
    }

    pub fn default(&self) -> Option<Setting> {
        match self.kind {
            Kind::Switch { default } => Some(Setting::Switch(default)),
            Kind::Number { default, .. } => default.map(Setting::Number),
        }
    }

    /// Reads a setting as it is typed or written in a file.
    pub fn read(&self, text: &str) -> Option<Setting> {
        match self.kind {
            Kind::Switch { .. } => text.parse().ok().map(Setting::Switch),
            Kind::Number { min, max, .. } => {
                text.parse().ok().filter(|number| (min..=max).contains(number)).map(Setting::Number)
            }
        }
    }
}

/// The house rules that differ from a format's defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HouseRules(pub Vec<(&'static str, Setting)>);

/// Looks up a value by its key in the match file, whether it comes from a file or a form.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Why a house rule cannot be set as asked.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RuleFault {
    #[error("The house rule “{0}” must be true or false.")]
    NotASwitch(&'static str),
    #[error("The house rule “{0}” must be a whole number from {1} to {2}.")]
    OutOfRange(&'static str, i32, i32),
}

impl HouseRules {
    /// Checks what is `given` for each of a format's `rules`, and keeps what differs from its default.
    pub fn read(rules: &[HouseRule], given: Lookup) -> Result<Self, RuleFault> {
        let mut house_rules = Self::default();
        for rule in rules {
            let Some(text) = given(rule.name).filter(|text| !text.is_empty()) else { continue };
            let setting = rule.read(&text).ok_or(match rule.kind {
                Kind::Switch { .. } => RuleFault::NotASwitch(rule.name),
                Kind::Number { min, max, .. } => RuleFault::OutOfRange(rule.name, min, max),
            })?;
            if rule.default() != Some(setting) {
                house_rules.0.push((rule.name, setting));
            }
        }
        Ok(house_rules)
    }

    pub fn get(&self, name: &str) -> Option<Setting> {
        self.0.iter().find(|(rule, _)| *rule == name).map(|(_, setting)| *setting)
    }

    pub fn switch(&self, name: &str, default: bool) -> bool {
        match self.get(name) {
            Some(Setting::Switch(on)) => on,
            _ => default,
        }
    }

    pub fn number(&self, name: &str) -> Option<i32> {
        match self.get(name) {
            Some(Setting::Number(number)) => Some(number),
            _ => None,
        }
    }
}

/// As an object, in their order.
impl Serialize for HouseRules {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().copied())
    }
}

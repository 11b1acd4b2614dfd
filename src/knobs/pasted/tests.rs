use super::*;
use crate::random::Random;

/// Each of these sets `JitStress=2` and `OSR_HitLimit=1`, and nothing else.
const FORMS: &[&str] = &[
    "set COMPlus_JitStress=2 \r\nSET \"complus_osr_hitlimit=1\"\r\nrem set COMPlus_GCStress=1\r\n",
    "D:\\a\\1>set DOTNET_JitStress=2&& set DOTNET_OSR_HitLimit=1&& run.cmd\n:: set DOTNET_GCStress=1",
    "export DOTNET_JitStress='2' DOTNET_OSR_HitLimit=\"1\" # DOTNET_GCStress=1\n# export DOTNET_GCStress=1",
    "declare -x DOTNET_JitStress=\"2\"\ndeclare -x DOTNET_ROOT=\"/opt\"\ndeclare -x DOTNET_OSR_HitLimit=\"1\"",
    "PS C:\\src> $env:DOTNET_JitStress = '2'; $Env:DOTNET_OSR_HitLimit=1",
    "me@box:~/src$ LANG=C DOTNET_JitStress=2 \\\n  DOTNET_OSR_HitLimit=1 corerun a.dll DOTNET_GCStress=1",
    "2031-05-06T07:08:09.123Z + export DOTNET_JitStress=2\n[07:08:10] env DOTNET_OSR_HitLimit=1 ./run",
    "- `DOTNET_JitStress=2`\n> DOTNET_OSR_HitLimit=1\nIt passes with DOTNET_GCStress=1.",
    "DOTNET_JitStress=1\nDOTNET_GCStress=1\nDOTNET_JitStress=2\nset DOTNET_GCStress=\nDOTNET_OSR_HitLimit=1",
    "\u{feff}DOTNET_JitStress=2\rDOTNET_OSR_HitLimit=1",
    "\t@set DOTNET_JitStress=2\n\tCOMPlus_OSR_HitLimit=1\t",
    "export DOTNET_GCStress=1 DOTNET_JitStress=2\nunset DOTNET_GCStress\nexport DOTNET_OSR_HitLimit=1",
    "Job=Short  EnvironmentVariables=DOTNET_JitStress=2,DOTNET_OSR_HitLimit=1  IterationCount=3",
    "// Benchmark: A.B: Job-X(EnvironmentVariables=DOTNET_JitStress=2,DOTNET_OSR_HitLimit=1, WarmupCount=3)",
    "| Sift | DOTNET_JitStress=2,LANG=C,DOTNET_OSR_HitLimit=1 | 12 ms |",
    "dotnet run -- --envVars DOTNET_JitStress:2 DOTNET_OSR_HitLimit:1 --filter *",
    "job.WithEnvironmentVariable(\"DOTNET_JitStress\", \"2\")\nos.environ['DOTNET_OSR_HitLimit'] = '1'",
    "It fails with these:\n\nDOTNET_JitStress = 2\nDOTNET_OSR_HitLimit\t=\t1\n; DOTNET_GCStress = 1",
    "env:\n  dotnet_version: 10\n  DOTNET_JitStress: 2 # why\n  DOTNET_OSR_HitLimit: '1'\n  # DOTNET_GCStress: 1",
    "env: { LANG: fr, DOTNET_JitStress: 2, DOTNET_OSR_HitLimit: 1 }",
    "env:\n- name: DOTNET_JitStress\n  value: \"2\"\n- value: 1\n  name: DOTNET_OSR_HitLimit\n- name: DOTNET_GCStress\n- name: A\n  value: 3",
    "environment:\n  - DOTNET_JitStress=2\n  - \"DOTNET_OSR_HitLimit=1\"",
    r#"{"debug": true, "DOTNET_JitStress":"2","DOTNET_OSR_HitLimit":1}"#,
    "{\n \"DOTNET_JitStress\": 2,\n // \"DOTNET_GCStress\": 1,\n /* \"DOTNET_GCStress\": 1 */ \"DOTNET_OSR_HitLimit\" : \"1\"\n}",
    r#"[{"name": "DOTNET_JitStress", "value": "2"}, {"Value": "1", "Name": "DOTNET_OSR_HitLimit"}]"#,
    r#""Env": ["PATH=/bin/*", "DOTNET_JitStress=2", "DOTNET_OSR_HitLimit=1", "B=*/"]"#,
    "FROM sdk\nENV DOTNET_ROOT=/opt \\\n    DOTNET_JitStress=2\nENV DOTNET_OSR_HitLimit 1\n# ENV DOTNET_GCStress=1",
    "docker run --rm -e DOTNET_JitStress=2 --env=DOTNET_OSR_HitLimit=1 -e DOTNET_GCStress image",
    "<V Include=\"DOTNET_JitStress\" Value=\"2\" />\n<!--\n<V Include=\"DOTNET_GCStress\" Value=\"1\" />\n-->\n<V Value='1'\n Include='DOTNET_OSR_HitLimit'/>",
    "<V Include=\"DOTNET_JitStress\" Condition=\"'$(A)' == 'b'\">\n<Value>2</Value></V><DOTNET_OSR_HitLimit>1</DOTNET_OSR_HitLimit>",
    "<PreCommands><![CDATA[\n$(PreCommands)\nexport DOTNET_JitStress=2\nexport DOTNET_OSR_HitLimit=1]]></PreCommands>",
    "| Knob | Value |\n|---|---|\n| `DOTNET_JitStress` | `2` |\n| DOTNET_OSR_HitLimit | 1 |\n| DOTNET_GCStress | not set |",
    "Name     Value\n----     -----\nDOTNET_JitStress      2\nDOTNET_OSR_HitLimit   1",
    "\x1b[36;1mexport DOTNET_JitStress=“2”\x1b[0m\nsetenv\u{a0}DOTNET_OSR_HitLimit 1",
    "echo \"DOTNET_JitStress=2\" >> $GITHUB_ENV\nEnvironment=DOTNET_OSR_HitLimit=1\ntest \"$DOTNET_GCStress\" = 1",
    "Fails under: `DOTNET_JitStress=2` and `DOTNET_OSR_HitLimit=1`.\nSetting DOTNET_GCStress=1 and DOTNET_HeapVerify=1 helps.",
    "DOTNET_JitStress=2\nDOTNET_OSR_HitLimit=1\nDOTNET_GCStress: this one is not set\nDOTNET_JitDisasm is unset\nDOTNET_JitDump, DOTNET_HeapVerify",
    "$env:DOTNET_GCStress=1; $env:DOTNET_JitStress=2; $env:DOTNET_OSR_HitLimit=1\nRemove-Item Env:DOTNET_GCStress",
    "RUN cd app && DOTNET_JitStress=2 ./run\ncd tests; time DOTNET_OSR_HitLimit=1 dotnet test",
];

fn settings_in(text: impl AsRef<[u8]>) -> String {
    parse(text.as_ref(), &mut Vec::new()).to_string()
}

#[test]
fn every_shell_and_encoding_gives_the_same_settings() {
    for form in FORMS {
        let units = || "\u{feff}".encode_utf16().chain(form.trim_start_matches('\u{feff}').encode_utf16());
        let little = units().flat_map(u16::to_le_bytes).collect();
        let big = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [form.as_bytes().to_vec(), little, big] {
            assert_eq!(settings_in(bytes), "DOTNET_JitStress=2 DOTNET_OSR_HitLimit=1", "{form}");
        }
    }
}

#[test]
fn a_value_has_spaces_where_its_shell_allows_them() {
    let expected = "DOTNET_JitStressModeNames='STRESS_A STRESS_B'";
    for start in ["set ", ""] {
        assert_eq!(settings_in(format!("{start}DOTNET_JitStressModeNames=STRESS_A STRESS_B")), expected);
    }
    assert_eq!(settings_in(format!("export {expected}")), expected);
    assert_eq!(settings_in("set DOTNET_JitStdOutFile=C:\\my logs\\jit"), r#"DOTNET_JitStdOutFile="C:\\my logs\\jit""#);
    for command in ["./corerun a.dll", "dotnet a.dll", "dotnet run"] {
        assert_eq!(settings_in(format!("DOTNET_JitDisasm=Main {command}")), "DOTNET_JitDisasm=Main");
    }
}

#[test]
fn a_list_keeps_its_own_commas_and_brackets() {
    let list = "<Module>:F(int,int) List`1[int]:Add";
    for form in [
        "DOTNET_JitDisasm: @ # why",
        "DOTNET_JitDisasm = @",
        "set DOTNET_JitDisasm=@",
        "ENV DOTNET_JitDisasm @",
        "Set(\"DOTNET_JitDisasm\", \"@\");",
        "{\"DOTNET_JitDisasm\": \"@\"}",
        "<DOTNET_JitDisasm>@</A>",
    ] {
        assert_eq!(parse(form.replace('@', list).as_bytes(), &mut Vec::new()).get("JitDisasm"), Some(list), "{form}");
    }
    let job =
        parse(b"(EnvironmentVariables=DOTNET_JitStressRange=1a,2b-3c,DOTNET_JitDisasm=F(int,int))", &mut Vec::new());
    assert_eq!([job.get("JitStressRange"), job.get("JitDisasm")], [Some("1a,2b-3c"), Some("F(int,int)")]);
}

#[test]
fn what_is_not_taken_gets_a_warning() {
    let warnings_of = |text: &str| {
        let mut warnings = Vec::new();
        parse(text.as_bytes(), &mut warnings);
        warnings.join("\n")
    };
    assert_eq!(
        warnings_of("DOTNET_JitStress=1\r\n\r\nset dotnet_jitstress=2"),
        "DOTNET_JitStress has two values, 1 on line 1 and 2 on line 3; the later one wins"
    );
    assert!(warnings_of("DOTNET_JitStress: 1\nCOMPlus_JitStress: 2").contains("DOTNET_ wins"));
    assert!(warnings_of("env:\n  DOTNET_JitStress:\n").contains("line 2 gives it no value"));
    assert!(warnings_of("It fails with DOTNET_JitStress=2.").contains("DOTNET_JitStress=2 is not taken, as line 1"));
    assert_eq!(warnings_of("COMPlus_JitStress=2\nCOMPlus_JitStress=2\nIt passes with DOTNET_JitStress=0."), "");
}

/// `OSRJIT_MUTATIONS` asks for a longer run.
#[test]
fn mutated_files_give_settings_that_read_back_the_same() {
    let rounds = std::env::var("OSRJIT_MUTATIONS").map_or(5000, |count| count.parse().unwrap());
    let values = ["0x", "-", "ffffffffff", "1-", "*", "a!b:c(", "é", "\0", "\"", "'", "=", " ", "$env:", "\u{feff}"];
    for seed in 0..rounds {
        let random = &mut Random::new(seed);
        let mut bytes = random.pick(FORMS).replace("JitStress", random.pick(catalog::KNOBS).name).into_bytes();
        for _ in 0..=random.below(6) {
            let start = random.below(bytes.len());
            let end = bytes.len().min(start + random.below(4));
            let byte = [random.next_u64() as u8];
            let choices = [&byte, random.pick(&values).as_bytes(), random.pick(FORMS).as_bytes(), &[]];
            bytes.splice(start..end, random.pick(&choices).iter().copied());
        }
        let settings = parse(&bytes, &mut Vec::new());
        settings.to_knobs();
        assert!(settings.mistakes().len() <= settings.iter().count(), "seed {seed}");
        let plain: Settings =
            settings.iter().filter(|(_, value)| !value.contains(['\'', '"', '<', '&', '/', '\x1b'])).collect();
        let script: String = plain.iter().map(|(name, value)| format!("export DOTNET_{name}='{value}'\n")).collect();
        assert_eq!(parse(script.as_bytes(), &mut Vec::new()), plain, "seed {seed}");
    }
}

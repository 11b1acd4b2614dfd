//! The PE file around the metadata: a section of static data, then one of code and metadata.
//!
//! The data comes first so that every address is known before any row is written.

use object::pe;
use object::write::pe::{NtHeaders, Writer};

use crate::metadata::Token;

const SECTION_ALIGNMENT: u32 = 0x2000;
const FILE_ALIGNMENT: u32 = 0x200;
const CLI_HEADER_SIZE: u32 = size_of::<pe::ImageCor20Header>() as u32;
pub const DATA_ADDRESS: u32 = SECTION_ALIGNMENT;

pub struct Sections {
    data: Vec<u8>,
    /// Starts with room for the CLI header.
    pub text: Vec<u8>,
}

impl Sections {
    pub fn new(data: Vec<u8>) -> Sections {
        Sections { data, text: vec![0; CLI_HEADER_SIZE as usize] }
    }

    pub fn text_address(&self) -> u32 {
        DATA_ADDRESS + (self.data.len() as u32).next_multiple_of(SECTION_ALIGNMENT)
    }

    /// The metadata runs from `metadata_start` to the end of the text.
    pub fn into_image(mut self, metadata_start: usize, entry_point: Token) -> Vec<u8> {
        const RUNTIME_VERSION_2_5: u32 = 0x5_0002;
        const IL_ONLY: u32 = 1;
        let metadata_address = self.text_address() + metadata_start as u32;
        let metadata_size = (self.text.len() - metadata_start) as u32;
        let header = [CLI_HEADER_SIZE, RUNTIME_VERSION_2_5, metadata_address, metadata_size, IL_ONLY, entry_point.0];
        self.text[..size_of_val(&header)].copy_from_slice(header.map(u32::to_le_bytes).as_flattened());

        let mut image = Vec::with_capacity(self.data.len() + self.text.len() + 4 * FILE_ALIGNMENT as usize);
        let mut writer = Writer::new(true, SECTION_ALIGNMENT, FILE_ALIGNMENT, &mut image);
        let data_size = self.data.len() as u32;
        writer.reserve_dos_header_and_stub();
        writer.reserve_nt_headers(pe::IMAGE_NUMBEROF_DIRECTORY_ENTRIES);
        writer.reserve_section_headers(1 + u16::from(data_size > 0));
        let data = (data_size > 0).then(|| writer.reserve_data_section(data_size, data_size));
        let text = writer.reserve_text_section(self.text.len() as u32);
        debug_assert_eq!(text.virtual_address, self.text_address());
        writer.set_data_directory(pe::IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR, text.virtual_address, CLI_HEADER_SIZE);

        writer.write_dos_header_and_stub().expect("a `Vec` takes any number of bytes");
        writer.write_nt_headers(nt_headers());
        writer.write_section_headers();
        if let Some(data) = data {
            writer.write_section(data.file_offset, &self.data);
        }
        writer.write_section(text.file_offset, &self.text);
        image
    }
}

fn nt_headers() -> NtHeaders {
    NtHeaders {
        machine: pe::IMAGE_FILE_MACHINE_AMD64,
        time_date_stamp: 0,
        characteristics: pe::IMAGE_FILE_EXECUTABLE_IMAGE | pe::IMAGE_FILE_LARGE_ADDRESS_AWARE,
        major_linker_version: 11,
        minor_linker_version: 0,
        address_of_entry_point: 0,
        image_base: 0x1_4000_0000,
        major_operating_system_version: 4,
        minor_operating_system_version: 0,
        major_image_version: 0,
        minor_image_version: 0,
        major_subsystem_version: 4,
        minor_subsystem_version: 0,
        subsystem: pe::IMAGE_SUBSYSTEM_WINDOWS_CUI,
        dll_characteristics: pe::IMAGE_DLLCHARACTERISTICS_DYNAMIC_BASE | pe::IMAGE_DLLCHARACTERISTICS_NX_COMPAT,
        size_of_stack_reserve: 0x40_0000,
        size_of_stack_commit: 0x4000,
        size_of_heap_reserve: 0x10_0000,
        size_of_heap_commit: 0x2000,
    }
}

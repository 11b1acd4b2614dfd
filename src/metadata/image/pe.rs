//! The PE container around the metadata: its sections and its CLI header.

use object::LittleEndian as LE;
use object::pe::{self, ImageCor20Header, ImageDosHeader, ImageNtHeaders32, ImageNtHeaders64};
use object::read::pe::{ImageNtHeaders, SectionTable, optional_header_magic};

use crate::metadata::{Error, Result, Token};

#[derive(Default)]
pub struct Container {
    pub bytes: &'static [u8],
    sections: SectionTable<'static>,
    pub metadata: &'static [u8],
    pub entry_point: Token,
    /// Where in the file that token lies.
    entry_point_at: usize,
    pub is_ready_to_run: bool,
    pub machine: u16,
    pub resources: &'static [u8],
    pub platform: Platform,
}

/// What the image was built for, as `Module.GetPEKind` tells it.
#[derive(Clone, Copy, Default)]
pub struct Platform {
    /// An `ImageFileMachine`.
    pub machine: u16,
    /// The `PortableExecutableKinds`.
    pub kinds: u16,
}

impl Platform {
    const IL_ONLY: u16 = 1;
    const REQUIRED_32_BIT: u16 = 2;
    const PE32_PLUS: u16 = 4;
    const PREFERRED_32_BIT: u16 = 16;

    fn of_il(machine: u16, is_64_bit: bool, flags: u32) -> Platform {
        let width = match (flags & pe::COMIMAGE_FLAGS_32BITREQUIRED.0, flags & pe::COMIMAGE_FLAGS_32BITPREFERRED.0) {
            _ if is_64_bit => Self::PE32_PLUS,
            (0, _) => 0,
            (_, 0) => Self::REQUIRED_32_BIT,
            _ => Self::PREFERRED_32_BIT,
        };
        Platform { machine, kinds: width | if flags & pe::COMIMAGE_FLAGS_ILONLY.0 != 0 { Self::IL_ONLY } else { 0 } }
    }

    /// That of the IL from which the machine code was made. The lowest flag of its header says that this ran anywhere.
    fn of_ready_to_run(header: &[u8]) -> Platform {
        match header.get(8).is_some_and(|flags| flags & 1 != 0) {
            true => Platform { machine: pe::IMAGE_FILE_MACHINE_I386.0, kinds: Self::IL_ONLY },
            false => Platform { machine: pe::IMAGE_FILE_MACHINE_AMD64.0, kinds: Self::IL_ONLY | Self::PE32_PLUS },
        }
    }
}

/// A copy of an image that starts at this method.
pub fn with_entry_point(image: &'static [u8], method: Token) -> Result<Vec<u8>> {
    let mut copy = image.to_vec();
    copy[Container::parse(image)?.entry_point_at..][..4].copy_from_slice(&method.0.to_le_bytes());
    Ok(copy)
}

impl Container {
    pub fn parse(bytes: &'static [u8]) -> Result<Container> {
        if bytes.starts_with(b"\x7fELF") {
            return Err(Error::Native);
        }
        if !bytes.starts_with(b"MZ") {
            return Err(Error::NotPe);
        }
        let headers_at = ImageDosHeader::parse(bytes).map_err(|_| Error::Truncated)?.nt_headers_offset() as usize;
        if bytes.len() < headers_at + size_of::<ImageNtHeaders64>() {
            return Err(Error::Truncated);
        }
        match optional_header_magic(bytes).map_err(|_| Error::NotPe)? {
            pe::IMAGE_NT_OPTIONAL_HDR32_MAGIC => Self::parse_as::<ImageNtHeaders32>(bytes, headers_at as u64),
            pe::IMAGE_NT_OPTIONAL_HDR64_MAGIC => Self::parse_as::<ImageNtHeaders64>(bytes, headers_at as u64),
            _ => Err(Error::NotPe),
        }
    }

    fn parse_as<Headers: ImageNtHeaders>(bytes: &'static [u8], mut offset: u64) -> Result<Container> {
        let (headers, directories) = Headers::parse(bytes, &mut offset).map_err(|_| Error::Truncated)?;
        let directory = directories.get(pe::IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR).ok_or(Error::Native)?;
        let sections = headers.sections(bytes, offset).map_err(|_| Error::Truncated)?;
        for section in sections.iter() {
            let (start, size) = section.pe_file_range();
            if start as usize + size as usize > bytes.len() {
                return Err(Error::Truncated);
            }
        }
        let outside = Error::Corrupt("the CLI header or the metadata lies outside every section");
        let header = directory.data(bytes, &sections).map_err(|_| outside)?;
        let (header, _) = object::pod::from_bytes::<ImageCor20Header>(header).map_err(|_| outside)?;
        let metadata = header.meta_data.data(bytes, &sections).map_err(|_| outside)?;
        let entry_point = Token(header.entry_point_token_or_rva.get(LE));
        let entry_point_at = (&raw const header.entry_point_token_or_rva).addr() - bytes.as_ptr().addr();
        let is_ready_to_run = header.managed_native_header.size.get(LE) != 0;
        let machine = headers.file_header().machine.get(LE).0;
        let resources = header.resources.data(bytes, &sections).unwrap_or_default();
        let platform = match is_ready_to_run {
            true => Platform::of_ready_to_run(header.managed_native_header.data(bytes, &sections).unwrap_or_default()),
            false => {
                Platform::of_il(headers.file_header().machine.get(LE).0, headers.is_type_64(), header.flags.get(LE).0)
            }
        };
        Ok(Container {
            bytes,
            sections,
            metadata,
            entry_point,
            entry_point_at,
            is_ready_to_run,
            platform,
            machine,
            resources,
        })
    }

    pub fn shares_section_with_metadata(&self, rva: u32) -> bool {
        let section = self.sections.pe_data_containing(self.bytes, rva);
        section.is_some_and(|(section, _)| section.as_ptr_range().contains(&self.metadata.as_ptr()))
    }

    /// The bytes from an address to the end of its section.
    pub fn at(&self, rva: u32) -> Result<&'static [u8]> {
        self.sections.pe_data_at(self.bytes, rva).ok_or(Error::Corrupt("an address lies outside every section"))
    }
}

version: 2
project_name: oware

before:
  hooks:
    - go run ./cmd/oware-site --embed
    - bash scripts/extras .extras

builds:
  - main: ./cmd/oware
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    # The Go tool stamps the version and the commit.
    flags: [-trimpath, -buildvcs=true]
    tags: [offline]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - id: program
    name_template: 'oware_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*.md
      - docs
      - { src: .extras/NOTICES, dst: NOTICES }
      - { src: .extras/completions, dst: completions }
      - { src: .extras/man, dst: man }
  - id: site
    meta: true
    name_template: "oware_{{ .Version }}_site"
    wrap_in_directory: true
    formats: [zip]
    files:
      - LICENSE
      - { src: .extras/NOTICES, dst: NOTICES }
      - { src: .extras/site, dst: . }

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true

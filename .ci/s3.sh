# Sourced by `run`. Starts a throwaway SeaweedFS on loopback and sets TEST_S3_URL, unless that
# already names a bucket: http://KEY:SECRET@host:port/bucket.

if [ -z "${TEST_S3_URL:-}" ]; then
  s3_folder="$scratch/s3"
  mkdir "$s3_folder"
  if ! weed=$(command -v weed); then
    from_conda seaweedfs
    weed="$scratch/seaweedfs/bin/weed"
  fi

  cat >"$s3_folder/keys.json" <<'JSON'
{ "identities": [{ "name": "masar", "actions": ["Admin", "Read", "List", "Write"],
  "credentials": [{ "accessKey": "masar", "secretKey": "masar-secret" }] }] }
JSON
  read -r -a ports < <(node .ci/free-ports.js 8)
  (cd "$s3_folder" && exec "$weed" server -dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 \
    -master.telemetry=false -master.peers=none -master.volumeSizeLimitMB=256 \
    -volume.max=20 -volume.minFreeSpace=100MiB \
    -master.port="${ports[1]}" -master.port.grpc="${ports[2]}" \
    -volume.port="${ports[3]}" -volume.port.grpc="${ports[4]}" \
    -filer.port="${ports[5]}" -filer.port.grpc="${ports[6]}" -filer.localSocket=filer.sock \
    -s3 -s3.port="${ports[0]}" -s3.port.grpc="${ports[7]}" -s3.port.iceberg=0 \
    -s3.localSocket=s3.sock -s3.config=keys.json >log 2>&1) &
  s3_pid=$!
  stop_s3() { kill -KILL "$s3_pid" && wait "$s3_pid" 2>/dev/null; }
  at_exit+=(stop_s3)

  export TEST_S3_URL="http://masar:masar-secret@127.0.0.1:${ports[0]}/masar"
  node .ci/make-bucket.js || { tail -n 20 "$s3_folder/log" >&2 && exit 1; }
fi

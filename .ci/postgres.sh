# Source this to start a throwaway PostgreSQL, which stops when the shell ends.
# It sets TEST_DATABASE_URL, unless that already names a server.

if [ -z "${TEST_DATABASE_URL:-}" ]; then
  if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
  fi
  pg_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
  pg_folder=$(mktemp -d)
  pg_port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close(); })")

  # PostgreSQL refuses to run as root.
  pg_user=()
  if [ "$(id -u)" = 0 ]; then
    chown postgres "$pg_folder"
    pg_user=(runuser -u postgres --)
  fi
  pg() { (cd "$pg_folder" && "${pg_user[@]}" "$pg_bin/$1" -D "$pg_folder/data" "${@:2}" >/dev/null); }

  pg initdb --username=masar --auth=trust --encoding=UTF8 --no-locale
  pg pg_ctl start --wait --log="$pg_folder/log" -o "-p $pg_port -h 127.0.0.1 -k $pg_folder"
  trap 'pg pg_ctl stop --mode=immediate; rm -rf "$pg_folder"' EXIT
  export TEST_DATABASE_URL="postgres://masar@127.0.0.1:$pg_port/postgres"
fi

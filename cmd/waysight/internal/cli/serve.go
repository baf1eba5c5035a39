package cli

import (
	"fmt"
	"net"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/waysight/waysight/cmd/waysight/internal/playground"
)

func newServeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [MAP]",
		Short: "Open a playground in the browser",
		Long: `Serve a page for drawing maps and trying the engine on them, and print its
address. Ctrl-C stops it.

Only this machine can reach the page, unless --addr says otherwise.`,
		Example: `  waysight serve
  waysight serve level.tmx --addr localhost:9000`,
		Args: takes(0, 1, ""),
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:7171", "listen on `HOST:PORT`; port 0 takes any that is free")
	maps := addMapFlags(cmd)
	maps.addWorldFlag()
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var o playground.Options
		if len(args) > 0 {
			f, err := maps.load(args[0])
			if err != nil {
				return err
			}
			o.Name, o.Map, o.Format = args[0], f.Map, f.Format
		} else if err := refuseMapFlags(cmd); err != nil {
			return err
		}
		return serve(cmd, *addr, o)
	}
	return cmd
}

func refuseMapFlags(cmd *cobra.Command) (err error) {
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if slices.Contains(f.Annotations[headingNote], mapFlags) {
			err = fmt.Errorf("--%s needs a MAP to apply to", f.Name)
		}
	})
	return err
}

func serve(cmd *cobra.Command, addr string, o playground.Options) (err error) {
	if o.Host, _, err = net.SplitHostPort(addr); err != nil {
		return fmt.Errorf("--addr %q is not HOST:PORT", addr)
	}
	if o.Name == standardStream {
		o.Name = "map"
	}
	handler, err := playground.New(o)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil && !cmd.Flags().Changed("addr") { // another playground may have the usual port
		listener, err = net.Listen("tcp", net.JoinHostPort(o.Host, "0"))
	}
	if err != nil {
		return err
	}
	local := listener.Addr().(*net.TCPAddr)
	if !local.IP.IsLoopback() {
		warn(cmd, "anybody who can reach this machine can use the playground, and read its map")
	}
	host := o.Host
	if local.IP.IsUnspecified() {
		host = "localhost"
	}
	fmt.Fprintf(cmd.OutOrStdout(), "http://%s/\n", net.JoinHostPort(host, strconv.Itoa(local.Port)))
	say(cmd.ErrOrStderr(), "open that address in a browser; Ctrl-C stops the playground")
	return playground.Serve(cmd.Context(), listener, handler)
}

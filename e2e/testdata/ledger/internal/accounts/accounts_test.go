package accounts

import (
	"database/sql"
	"os"
	"testing"

	_ "github.com/lib/pq"
	"github.com/stretchr/testify/suite"
)

type bookSuite struct {
	suite.Suite
	book Book
}

func TestBook(t *testing.T) {
	if os.Getenv("LEDGER_DATABASE") == "" {
		t.Skip("no database")
	}
	suite.Run(t, &bookSuite{})
}

func (s *bookSuite) SetupSuite() {
	db, err := sql.Open("postgres", os.Getenv("LEDGER_DATABASE"))
	s.Require().NoError(err)
	schema, err := os.ReadFile("../../testdata/schema.sql")
	s.Require().NoError(err)
	_, err = db.Exec(string(schema))
	s.Require().NoError(err)
	s.book = Book{db}
}

// A mutant that stops TestWithdraw early leaves a row that fails the next run, which clears it away.
func (s *bookSuite) TestWithdraw() {
	if err := s.book.Open("savings", 100); err != nil {
		s.book.DB.Exec(`DELETE FROM accounts`)
		s.Require().NoError(err)
	}
	s.Require().NoError(s.book.Withdraw("savings", 30))
	s.Require().ErrorIs(s.book.Withdraw("savings", 500), ErrFunds)
	balance, err := s.book.Balance("savings")
	s.Require().NoError(err)
	s.Require().Equal(70, balance)
	s.Require().NoError(s.book.Close("savings"))
}
